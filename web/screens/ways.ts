// The ways to play, as pictures: the options that a child sets, and then whatever a grown-up has changed.

import type { GameEntry, Option } from "../types";
import { html } from "../ui/draw";
import { remember, settings } from "../ui/settings";
import { words } from "../ui/words";
import { answer, group, toggle } from "./choices";
import type { Draft } from "./draft";

/** @param name An option. */
const optionPicture = (game: GameEntry, name: string): string | undefined =>
  name === "quick" ? "icon-quick" : game.setup.pictures[name];

/** A child's option that has a few values, such as a level: a picture for each. */
export function oneOf(
  game: GameEntry,
  { name, least, most }: Option,
  present: unknown,
  chosen: (value: number) => void,
) {
  const values = Array.from({ length: Number(most) - Number(least) + 1 }, (_, at) => Number(least) + at);
  const choice = (value: number) =>
    toggle(`${name}.${value}`, `${optionPicture(game, name)}-${value}`, value === present, () =>
      chosen(value),
    );
  return group(`option.${name}`, "choices one-of", values.map(choice));
}

/** The game's ways that are settings of this device. */
export const switches = ({ setup }: GameEntry) =>
  (setup.switches ?? []).map(({ setting, name, picture }) =>
    toggle(name, picture, settings[setting], () => {
      remember({ [setting]: !settings[setting] });
      answer(settings[setting] ? `page.${name}` : "page.off");
    }),
  );

/** A picture for each thing that a grown-up has changed. Options that have none of their own share one. */
function grownUpsChanges(game: GameEntry, draft: Draft) {
  const shownAs = ({ name }: Option) => (optionPicture(game, name) ? name : "own_options");
  const theirs = draft.described.filter(({ who }) => who !== "child");
  const changed = theirs.filter(({ name }) => name in draft.options || name in draft.aside);
  return [...new Set(changed.map(shownAs))].map((shown) => {
    const names = theirs.filter((option) => shownAs(option) === shown).map(({ name }) => name);
    const line = `page.${shown}` in words.catalogue.lines ? `page.${shown}` : "page.own_options";
    const isOn = () => names.some((name) => name in draft.options);
    const tapped = () => {
      draft.use(names, !isOn());
      answer(isOn() ? line : "page.off");
    };
    return toggle(shown, optionPicture(game, shown) ?? "icon-sliders", isOn(), tapped, {
      "data-line": line,
      "data-refused": names.some((name) => name in draft.verdict.refused),
    });
  });
}

export function ways(game: GameEntry, draft: Draft) {
  const several = (option: Option) =>
    oneOf(game, option, draft.value(option), async (value) => {
      draft.set(option, value);
      answer(`page.${option.name}.${value}`);
      // A child cannot mend a house that does not fit the level, so the child's choice wins.
      await draft.judged;
      const inTheWay = Object.keys(draft.verdict.refused);
      if (inTheWay.length) draft.use(inTheWay, false);
    });

  const flag = (option: Option) =>
    toggle(
      option.name,
      optionPicture(game, option.name) ?? "icon-sparkle",
      Boolean(draft.value(option)),
      () => {
        draft.set(option, !draft.value(option));
        answer(draft.value(option) ? `page.${option.name}` : "page.off");
      },
    );

  const childs = draft.described.filter(({ who }) => who === "child");
  return html(
    "div",
    { class: "ways" },
    childs.filter(({ type }) => type === "whole").map(several),
    group("setup.variants", "choices", [
      ...childs.filter(({ type }) => type === "flag").map(flag),
      ...switches(game),
    ]),
    group("setup.more", "choices", grownUpsChanges(game, draft)),
  );
}
