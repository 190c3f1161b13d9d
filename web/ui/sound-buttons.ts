// The bar's button for sound on and off, and the grown-ups' slider for its volume.

import { html } from "lit-html";
import { effect, isMuted, unlock } from "../sound/audio";
import { iconButton } from "./buttons";
import { field, fieldOf } from "./fields";
import { remember, settings } from "./settings";

export function toggleMute() {
  remember({ muted: !isMuted() });
  unlock();
  effect("tap");
}

export const muteButton = () =>
  iconButton("page.mute", isMuted() ? "icon-sound-off" : "icon-sound-on", toggleMute, {
    "aria-pressed": isMuted(),
    // While muted, listening mode could not say what the button does, so the first touch brings the sound back.
    "data-line": !isMuted() && "table.about.mute",
  });

export const volumeField = () =>
  field(
    "page.volume",
    "icon-sound-on",
    html`<input
      type="range" min="20" max="100" step="5" data-key="page.volume"
      .value=${String(Math.round(100 * settings.volume))}
      @input=${(event: Event) => remember({ volume: fieldOf(event).valueAsNumber / 100 })}
      @change=${() => effect("chip")}
    >`,
  );
