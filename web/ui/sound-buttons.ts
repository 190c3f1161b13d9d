// The bar's button for sound on and off, and the grown-ups' slider for its volume.

import { effect, isMuted, unlock } from "../sound/audio";
import { html, picture, set } from "./draw";
import { fieldName } from "./fields";
import { remember, settings, settingsEvents } from "./settings";
import { iconButton } from "./widgets";

export function toggleMute() {
  remember({ muted: !isMuted() });
  unlock();
  effect("tap");
}

function refresh(mute: Element | null) {
  if (!mute) return;
  // While muted, listening mode could not say what the button does, so the first touch brings the sound back.
  set(mute, { "aria-pressed": isMuted(), "data-line": !isMuted() && "table.about.mute" });
  mute.querySelector("use")?.setAttribute("href", isMuted() ? "#icon-sound-off" : "#icon-sound-on");
}

export function soundButtons() {
  const mute = iconButton("page.mute", "icon-sound-on", toggleMute);
  refresh(mute);
  return mute;
}

export function volumeField() {
  const range = { type: "range", min: 20, max: 100, step: 5, value: Math.round(100 * settings.volume) };
  const slider = html("input", { ...range, "data-key": "page.volume" });
  slider.addEventListener("input", () => remember({ volume: slider.valueAsNumber / 100 }));
  slider.addEventListener("change", () => effect("chip"));
  return html("label", { class: "field" }, picture("icon-sound-on"), fieldName("page.volume"), slider);
}

settingsEvents.addEventListener("change", () => refresh(document.querySelector('[data-key="page.mute"]')));
