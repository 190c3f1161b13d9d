// The grown-ups' dialog: this device's settings, below whatever the screen adds.

import { html, nothing } from "lit-html";
import { forgetLessons, isAnythingLearnt } from "../family/progress";
import { iconButton, namedButton } from "./buttons";
import { type Dialog, openDialog } from "./dialog";
import { buttonRow, choiceField, folded, note, section, switchField } from "./fields";
import { gate } from "./gate";
import { chooseLanguage } from "./language";
import { menu } from "./menu";
import type { Template } from "./render";
import { remember, settings } from "./settings";
import { volumeField } from "./sound-buttons";
import { voiceChoice } from "./voice-choice";
import { label, words } from "./words";

/** What a screen adds to the dialog. It is called on opening, so it may keep state and start loading. */
export type Extras = (dialog: Dialog) => { first?: Template; advanced?: Template };

const named = (key: string, values: Record<string, number>): [number, string][] =>
  Object.entries(values).map(([name, value]) => [value, label(`${key}.${name}`)]);

const setting = (name: "music" | "listening" | "hints" | "reminders", icon: string) =>
  switchField(`settings.${name}`, icon, settings[name], (on) => remember({ [name]: on }));

function languageField() {
  const languages: [string, string][] = [
    ["", label("settings.language.auto")],
    ...Object.entries(menu.languages),
  ];
  return choiceField(
    "settings.language",
    "icon-language",
    languages,
    settings.language ?? "",
    chooseLanguage,
  );
}

function helpSettings() {
  const paces = named("settings.pace", { slow: 2, usual: 1, fast: 0.4, none: 0 });
  const guards = named("settings.guard", { long: 1000, usual: 500, none: 0 });
  const taught = isAnythingLearnt();
  return section(
    "settings.help",
    setting("hints", "icon-hint"),
    setting("reminders", "narrator"),
    choiceField("settings.pace", "icon-bot-child", paces, settings.pace, (pace) => remember({ pace: +pace })),
    choiceField("settings.guard", "icon-hand", guards, settings.tapGuard, (ms) =>
      remember({ tapGuard: +ms }),
    ),
    buttonRow(
      namedButton("settings.teach_again", "icon-learn", forgetLessons, {
        disabled: !taught,
      }),
    ),
    note(taught ? "settings.teach_again.about" : "settings.teach_again.done"),
  );
}

/** The page's keys, then those that each game lists as `about.keys.NAME`. */
function keyLists() {
  const lists = Object.keys(words.catalogue.labels).filter((key) => key.startsWith("about.keys"));
  return section("about.keyboard", lists.sort().map(note));
}

const footer = () =>
  html`<footer>
    ${note("about.fans")} ${words.catalogue.language === "en" ? nothing : note("about.translation")}
    <a href="licences.txt" target="_blank" rel="noopener">${label("about.licences")}</a>
  </footer>`;

function open(extras?: Extras) {
  const voices = voiceChoice();
  let more: ReturnType<Extras> = {};
  const dialog = openDialog("page.grown_ups", "grown-ups", () => [
    more.first?.(),
    section(
      "settings.sound",
      languageField(),
      volumeField(),
      voices(),
      setting("music", "icon-music"),
      setting("listening", "icon-ear"),
    ),
    helpSettings(),
    folded("page.advanced", more.advanced?.(), keyLists()),
    footer(),
  ]);
  more = extras?.(dialog) ?? {};
}

export const grownUpsButton = (extras?: Extras) =>
  iconButton("page.grown_ups", "icon-settings", () => gate(() => open(extras)));
