// For a language that has no clips: the grown-ups pick one of the device's voices, try it, or learn how to get one.

import { deviceVoices, idOf, speakOnDevice } from "../sound/device-voice";
import { hush } from "../sound/speech";
import { html } from "./draw";
import { buttonRow, choiceField, note } from "./fields";
import { remember, settings } from "./settings";
import { namedButton } from "./widgets";
import { clips, label, words } from "./words";

let trial = new AbortController();

function tryVoice() {
  trial.abort();
  trial = new AbortController();
  hush();
  // The voice that was cut off falls silent first.
  queueMicrotask(() => speakOnDevice(label("settings.voice.sample"), "narrator", trial.signal));
}

function choiceOf(voices: SpeechSynthesisVoice[]) {
  const { language } = words.catalogue;
  /** iOS lists some voices twice. */
  const choices: Map<string, string> = new Map([["", label("settings.voice.best")]]);
  for (const voice of voices) choices.set(idOf(voice), voice.name);
  const choose = (id: string) => {
    remember({ voices: { ...settings.voices, [language]: id } });
    tryVoice();
  };
  return [
    choiceField("settings.voice", "narrator", [...choices], settings.voices[language] ?? "", choose),
    buttonRow(namedButton("settings.voice.try", "icon-play", tryVoice)),
  ];
}

/** It fills itself once the device has listed its voices. */
export function voiceChoice() {
  const place = html("div", { hidden: true });
  Promise.all([clips(), deviceVoices()]).then(([recorded, voices]) => {
    if (Object.keys(recorded).length) return;
    const systems = ["apple", "android", "windows"].map((system) => note(`settings.voice.install.${system}`));
    const summary = html(
      "summary",
      { "data-key": "settings.voice.install" },
      label("settings.voice.install"),
    );
    place.append(...(voices.length ? choiceOf(voices) : []));
    place.append(html("details", { open: !voices.length }, summary, html("div", {}, systems)));
    place.hidden = false;
  });
  return place;
}
