// For a language that has no clips: the grown-ups pick one of the device's voices, try it, or learn how to get one.

import { nothing } from "lit-html";
import { deviceVoices, idOf, speakOnDevice } from "../sound/device-voice";
import { hush } from "../sound/speech";
import { namedButton } from "./buttons";
import { buttonRow, choiceField, folded, note } from "./fields";
import { draw, type Template } from "./render";
import { remember, settings } from "./settings";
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
  const choices = new Map([["", label("settings.voice.best")]]);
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

/** It appears once the device has listed its voices for the present language. */
export function voiceChoice(): Template {
  let language = "";
  let voices: SpeechSynthesisVoice[] | null = null;

  async function list() {
    const wanted = words.catalogue.language;
    [language, voices] = [wanted, null];
    const [recorded, found] = await Promise.all([clips(), deviceVoices()]);
    if (language === wanted && !Object.keys(recorded).length) voices = found;
    draw();
  }

  return () => {
    if (language !== words.catalogue.language) list();
    if (!voices) return nothing;
    const advice = ["apple", "android", "windows"].map((system) => note(`settings.voice.install.${system}`));
    return [voices.length ? choiceOf(voices) : nothing, folded("settings.voice.install", advice)];
  };
}
