// The grown-ups' dialog: this device's settings, below whatever the screen adds.

import type { Child } from "./draw";
import { html } from "./draw";
import { advanced, buttonRow, choiceField, note, section, switchField } from "./fields";
import { gate } from "./gate";
import { menu } from "./menu";
import { notice } from "./notices";
import { remember, settings } from "./settings";
import { volumeField } from "./sound-buttons";
import { voiceChoice } from "./voice-choice";
import { iconButton, namedButton, openDialog, redraw } from "./widgets";
import { label, loadWords, words, wordsEvents } from "./words";

/** The open dialog. */
export interface Panel {
  draw: () => void;
  close: () => void;
  closed: AbortSignal;
}
/**
 * Called on opening; what it returns, at each drawing.
 *   Children of class `advanced` go under that heading.
 */
export type Extras = (panel: Panel) => () => Child[];

async function chooseLanguage(choice: string) {
  const before = settings.language;
  remember({ language: choice || null });
  await loadWords().catch(() => {
    remember({ language: before });
    notice("no_language", "icon-offline");
    wordsEvents.dispatchEvent(new Event("change"));
  });
}

const named = (key: string, values: Record<string, number>): [number, string][] =>
  Object.entries(values).map(([name, value]) => [value, label(`${key}.${name}`)]);

const setting = (name: "music" | "listening" | "hints" | "reminders", icon: string) =>
  switchField(`settings.${name}`, icon, settings[name], (on) => remember({ [name]: on }));

function soundSettings() {
  const languages: [string, string][] = [
    ["", label("settings.language.auto")],
    ...Object.entries(menu.languages),
  ];
  return section(
    "settings.sound",
    choiceField("settings.language", "icon-language", languages, settings.language ?? "", chooseLanguage),
    volumeField(),
    voiceChoice(),
    setting("music", "icon-music"),
    setting("listening", "icon-ear"),
  );
}

function helpSettings(panel: Panel) {
  const paces = named("settings.pace", { slow: 2, usual: 1, fast: 0.4, none: 0 });
  const guards = named("settings.guard", { long: 1000, usual: 500, none: 0 });
  const teachAgain = () => {
    remember({ learnt: [] });
    panel.draw();
  };
  const taught = settings.learnt.length > 0;
  return section(
    "settings.help",
    setting("hints", "icon-hint"),
    setting("reminders", "narrator"),
    choiceField("settings.pace", "icon-bot-child", paces, settings.pace, (pace) => remember({ pace: +pace })),
    choiceField("settings.guard", "icon-hand", guards, settings.tapGuard, (ms) =>
      remember({ tapGuard: +ms }),
    ),
    buttonRow(namedButton("settings.teach_again", "icon-learn", teachAgain, { disabled: !taught })),
    note(taught ? "settings.teach_again.about" : "settings.teach_again.done"),
  );
}

/** The page's keys, then those that each game lists as `about.keys.NAME`. */
function keyLists() {
  const lists = Object.keys(words.catalogue.labels).filter((key) => key.startsWith("about.keys"));
  return section("about.keyboard", lists.sort().map(note));
}

const isAdvanced = (child: Child) => child instanceof Element && child.matches(".advanced");

function open(extras?: Extras) {
  const { dialog, body, close, drawHead } = openDialog("page.grown_ups", "grown-ups");
  const closing = new AbortController();
  dialog.addEventListener("close", () => closing.abort());
  const panel: Panel = { draw, close, closed: closing.signal };
  const more = extras?.(panel);
  function draw() {
    const added = more?.() ?? [];
    drawHead();
    redraw(
      body,
      added.filter((child) => !isAdvanced(child)),
      soundSettings(),
      helpSettings(panel),
      advanced(dialog, added.filter(isAdvanced), keyLists()),
      html("footer", {}, note("about.fans"), words.catalogue.language !== "en" && note("about.translation")),
    );
  }
  wordsEvents.addEventListener("change", draw, { signal: closing.signal });
  draw();
}

export const grownUpsButton = (extras?: Extras) =>
  iconButton("page.grown_ups", "icon-settings", () => gate(() => open(extras)));
