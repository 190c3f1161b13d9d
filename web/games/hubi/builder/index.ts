// The house builder's addresses: `#/build` is the kept houses, and after it comes "new", "option", an id or a code.

import type { Desk } from "../../../types";
import builderArt from "../art/builder.svg?url";
import { HOUSE_SPRITES } from "../house/picture";
import { readCode, writeCode } from "./code";
import { editorScreen } from "./editor";
import { galleryScreen, openIfPlayed } from "./gallery";
import { keepHouse, keptHouses, newHouse } from "./houses";
import type { Verdict } from "./judge";
import { askForBox } from "./judge";
import { secretScreen } from "./secret";
import "./builder.css";

export const sprites = [...HOUSE_SPRITES, builderArt];

/** A house that comes a second time is kept once. */
function received(code: string) {
  const sent = readCode(code);
  const whole = keptHouses().filter(({ walls }) => !walls.includes(null));
  const same = whole.find((house) => writeCode(house) === writeCode(sent));
  return same ?? newHouse({ ...sent, hidden: true });
}

/** The house that a grown-up has typed into the set-up. */
async function typed({ backend, lastSetup }: Desk) {
  const { players, options, aside } = lastSetup("hubi");
  const house = options.house ?? aside.house ?? "";
  const { walls } = (await backend.query("hubi", "judge", { house })) as Verdict;
  return newHouse({ players, walls });
}

/** Null for the gallery. */
async function houseAt(desk: Desk, subject: string) {
  const houses = keptHouses();
  if (!subject && houses.length) return null;
  // An id that is not kept is that of a house with no wall yet.
  if (/^(new|k\w+)?$/.test(subject)) {
    return houses.find(({ id }) => id === subject) ?? newHouse({ players: desk.lastSetup("hubi").players });
  }
  const house = subject === "option" ? await typed(desk) : received(subject);
  keepHouse(house);
  if (!desk.left.aborted) history.replaceState(null, "", `#/build/${house.id}`);
  return house;
}

export async function show(desk: Desk, subject: string) {
  try {
    const house = await houseAt(desk, subject);
    if (house) await openIfPlayed(desk, house);
    const box = house && !house.hidden ? await askForBox(desk.backend) : null;
    if (desk.left.aborted) return;
    if (!house) galleryScreen(desk);
    else if (box) editorScreen(desk, house, box);
    else secretScreen(desk, house, "build.secret");
  } catch (error) {
    if (!desk.left.aborted) galleryScreen(desk, error);
  }
}
