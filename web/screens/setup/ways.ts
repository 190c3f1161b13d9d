// The ways to play, as pictures: the few that a child chooses, and then whatever else is switched on.

import { html, nothing } from "lit-html";
import { personOf } from "../../family/people";
import { tapHider } from "../../family/players";
import { answer, toggle } from "../../ui/choices";
import { faceSymbol, isChildsFace } from "../../ui/faces";
import type { Option } from "../../ui/menu";
import { remember, type Switch, settings } from "../../ui/settings";
import { label, words } from "../../ui/words";
import type { Draft } from "./draft";

/** The options that are always in sight. The rest are under More options. */
export const isChildsChoice = ({ who, type, name }: Option) =>
  who === "child" && (type === "whole" || name === "quick");

const pictureOf = ({ game }: Draft, name: string): string | undefined =>
  name === "quick" ? "icon-quick" : game.setup.pictures[name];

const lineOf = (name: string) =>
  `page.${name}` in words.catalogue.lines ? `page.${name}` : "page.own_options";

/** An option that has a few values, such as a level: a picture for each. */
function oneOf(draft: Draft, option: Option) {
  const { name, least, most } = option;
  async function choose(value: number) {
    answer(`page.${name}.${value}`);
    await draft.set(option, value);
    // A child cannot mend a house that does not fit the level, so the child's choice wins.
    const inTheWay = Object.keys(draft.verdict.refused);
    if (inTheWay.length) draft.use(inTheWay, false);
  }
  const values = Array.from({ length: Number(most) - Number(least) + 1 }, (_, at) => Number(least) + at);
  const choice = (value: number) =>
    toggle(`${name}.${value}`, `${pictureOf(draft, name)}-${value}`, value === draft.value(option), () =>
      choose(value),
    );
  return html`<div class="one-of" role="group" aria-label=${label(`option.${name}`)}>${values.map(choice)}</div>`;
}

/** Its picture is ticked while the flag differs from the plain game, and stays in sight once it is switched off. */
function flag(draft: Draft, option: Option) {
  const { name } = option;
  const on = draft.value(option) !== option.default;
  if (!(on || isChildsChoice(option) || name in draft.options || name in draft.aside)) return nothing;
  function tapped() {
    draft.set(option, !draft.value(option));
    if (on) draft.aside[name] = !option.default;
    answer(on ? "page.off" : lineOf(name));
  }
  return toggle(name, pictureOf(draft, name) ?? "icon-sparkle", on, tapped, { "data-line": lineOf(name) });
}

/** A picture for each thing that a grown-up has typed or counted. Options that have none of their own share one. */
function changes(draft: Draft) {
  const shownAs = ({ name }: Option) => (pictureOf(draft, name) ? name : "own_options");
  const { given, aside, verdict } = draft;
  const changed = draft.described.filter(
    (it) => it.type !== "flag" && !isChildsChoice(it) && (it.name in given || it.name in aside),
  );
  return [...new Set(changed.map(shownAs))].map((shown) => {
    const names = changed.filter((option) => shownAs(option) === shown).map(({ name }) => name);
    const on = names.some((name) => name in given);
    function tapped() {
      draft.use(names, !on);
      answer(on ? "page.off" : lineOf(shown));
    }
    return toggle(shown, pictureOf(draft, shown) ?? "icon-sliders", on, tapped, {
      "data-line": lineOf(shown),
      "data-refused": names.some((name) => name in verdict.refused),
    });
  });
}

/** Settings that have been on during this visit, whose pictures therefore stay. */
const seen = new Set<Switch>();

/** The ways that are settings of this device. An older child is offered them. */
function switches({ game, seating }: Draft) {
  const people = seating.players.flatMap((piece) => seating.personAt(piece) ?? []);
  const olderChild = people.some(({ face, little }) => isChildsFace(face) && !little);
  return game.setup.switches?.map(({ setting, name, picture }) => {
    const on = settings[setting];
    function tapped() {
      seen.add(setting);
      remember({ [setting]: !on });
      answer(on ? "page.off" : `page.${name}`);
    }
    return on || olderChild || seen.has(setting) ? toggle(name, picture, on, tapped) : nothing;
  });
}

/** Turns all lights off. Whoever is tapped next is then alone, and so gets the buddy. */
function justMe(draft: Draft) {
  const { seating } = draft;
  function tapped() {
    for (const piece of seating.players) seating.rest(piece);
    draft.changed();
    answer("page.just_me", "page.pick_yours");
  }
  return toggle("just_me", "icon-just-me", seating.team.players.length < 2, tapped);
}

function hider(draft: Draft) {
  const { game, seating } = draft;
  if (!game.hider) return nothing;
  const shown = faceSymbol(personOf(seating.hider?.id)?.face) ?? game.hider.picture;
  return toggle(`hider.${game.name}`, shown, seating.hider !== null, () => tapHider(draft));
}

export function ways(draft: Draft) {
  const flags = draft.ofType("flag");
  const levels = draft.ofType("whole").filter(isChildsChoice);
  return html`<div class="choices ways" role="group" aria-label=${label("setup.variants")}>
    ${levels.map((option) => oneOf(draft, option))} ${justMe(draft)} ${hider(draft)}
    ${flags.filter(isChildsChoice).map((option) => flag(draft, option))}
    ${flags.filter((option) => !isChildsChoice(option)).map((option) => flag(draft, option))}
    ${switches(draft)} ${changes(draft)}
  </div>`;
}
