// What may be tapped. A choice is the thing itself, grown to suit a finger where it is too small.

import type { Stage } from "../../types";
import type { HuffOffer } from "../../wire";
import { FINGER, slotOf, spread } from "./layout";
import type { Meadow } from "./meadow";
import { lookOf } from "./meadow";
import type { Box } from "./thing";
import { box, overlap, Thing, within } from "./thing";
import { nameOf, pigName } from "./words";

/** An element on offer. */
export type Pick = HuffOffer & { element: string };

/** Pixels between the die and any choice. */
const CLEARANCE = 14;

export const focusedAction = () => document.activeElement?.getAttribute("data-action");

function placesFor(meadow: Meadow, owner: string | null, picks: Pick[]) {
  const { pile } = meadow.layout;
  if (owner === null) {
    const size = Math.max(FINGER, pile.w * 0.31);
    return clearOf(meadow.die.box, spread(within(pile, 0, -0.12, 1), picks.length, 3, size));
  }
  const own = picks.flatMap(({ element }) => meadow.tilesOf(owner, element).at(-1)?.thing.box ?? []);
  if (own.every((slot) => slot.w >= FINGER)) return own;
  const house = meadow.houses[owner].box;
  const front = within(house, 0, picks.length > 2 ? 0.05 : 0.18, 1);
  return clearOf(meadow.die.box, spread(front, picks.length, 2, Math.max(FINGER, house.w * 0.42)));
}

/** Moves choices aside until none lies near the die, where a second tap would land. */
function clearOf(die: Box, places: Box[]) {
  const near = box(die.x, die.y, die.w + 2 * CLEARANCE);
  const intruders = places.filter((place) => overlap(place, near));
  const needed = (axis: "x" | "y") =>
    Math.max(0, ...intruders.map((place) => (place.w + near.w) / 2 - Math.abs(place[axis] - die[axis])));
  const axis = needed("x") < needed("y") ? "x" : "y";
  const shift = intruders.length && needed(axis) * Math.sign(intruders[0][axis] - die[axis]);
  return places.map((place) => ({ ...place, [axis]: place[axis] + shift }));
}

/** The basket's place, or the nearest one that is clear of the die and the cards, so that no slip passes. */
function basketPlace({ layout: { pass }, die, ring }: Meadow, cards: Box[]) {
  const tries = Array.from({ length: 200 }, (_, n) =>
    box(pass.x + 6 * Math.sqrt(n) * Math.cos(n * 2.4), pass.y + 6 * Math.sqrt(n) * Math.sin(n * 2.4), pass.w),
  );
  const isClear = ({ x, y, w }: Box) =>
    overlap(box(x, y, 0), ring.inside) &&
    ![die.box, ...cards].some((other) => overlap(other, box(x, y, w + 1.6 * CLEARANCE)));
  return tries.find(isClear) ?? pass;
}

/** Lays a card over each element that may be chosen, and lights the place where it would go. */
function cardsFor(meadow: Meadow, picks: Pick[]): [HuffOffer, Thing][] {
  const { toMove, choices, houses, pile } = meadow;
  const slots = picks.flatMap((pick) =>
    toMove && pick.verb !== "remove" ? meadow.slotFor(toMove, pick.element) : [],
  );
  for (const slot of new Set(slots)) new Thing(choices, "wanted").put(slotOf(houses[toMove ?? ""].box, slot));
  pile.mark("wanting", picks[0]?.verb === "remove");
  return [null, ...meadow.players].flatMap((owner) => {
    const here = picks.filter((pick) => pick.house === owner);
    for (const tile of meadow.tilesOf(owner)) tile.thing.mark("covered", here.length > 0);
    return placesFor(meadow, owner, here).map((place, n) => {
      const card = new Thing(choices, "pick", lookOf(here[n].element)).put(place);
      return [here[n], card] as [HuffOffer, Thing];
    });
  });
}

/** A house or the pile tells what it holds, unless choices lie on it. While the wolf is up, a house turns him instead. */
function markHolders(stage: Stage, meadow: Meadow, offers: HuffOffer[]) {
  const drawnOn = (owner: string | null) => offers.some((it) => it.element && it.house === owner);
  meadow.pile.button(drawnOn(null) ? null : { ask: "pile", label: stage.label("huff.ask.pile") });
  for (const pig of meadow.players) {
    const blow = offers.find((offer) => offer.verb === "blow" && offer.house === pig);
    const name = { pig: pigName(stage, pig) };
    const house = meadow.houses[pig].mark("in-range", Boolean(blow));
    if (blow) house.button({ ask: `aim ${pig}`, key: `aim ${pig}`, label: stage.label("huff.do.aim", name) });
    else
      house.button(drawnOn(pig) ? null : { ask: `needs ${pig}`, label: stage.label("huff.ask.needs", name) });
  }
}

/** Marks `offers`, and nothing else, as tappable. With `hinted`, a hand points at that action. */
export function drawOffers(stage: Stage, meadow: Meadow, offers: HuffOffer[], hinted?: string) {
  const { die, wolf, choices, layout } = meadow;
  const focused = focusedAction();
  choices.replaceChildren();
  // Frames are measured in em, and grow with the board.
  meadow.element.style.fontSize = `${Math.max(10, layout.houses[0].w / 14)}px`;
  const picks = offers.filter((offer) => offer.element) as Pick[];
  const targets = new Map(cardsFor(meadow, picks));
  for (const offer of offers) {
    if (offer.verb === "roll") targets.set(offer, die);
    if (offer.verb === "blow" && offer.house === meadow.aim) targets.set(offer, wolf);
    if (offer.verb !== "pass") continue;
    const cards = [...targets.values()].map((card) => card.box);
    targets.set(offer, new Thing(choices, "pick pass", "take-nothing").put(basketPlace(meadow, cards)));
  }
  const things = [...targets.values()];
  for (const idle of [die, wolf].filter((it) => !things.includes(it)))
    idle.button(null).mark("offered", false);
  meadow.mat.mark("lit", things.includes(die));
  wolf.toy(meadow.aim ? null : "snore");
  markHolders(stage, meadow, offers);

  for (const [offer, thing] of targets) {
    const { action } = offer;
    thing.button({ action, label: nameOf(stage, offer) }).mark("offered");
    thing.mark("unhinted", Boolean(hinted) && action !== hinted);
    if (hinted ? action === hinted : thing === die || thing === wolf) {
      const hand = new Thing(choices, hinted ? "hand" : "hand patient", "icon-hand");
      const size = Math.max(44, layout.die.w * 0.42);
      hand.put(box(thing.box.x + thing.box.w * 0.25, thing.box.y + thing.box.h * 0.15 + size * 0.4, size));
    }
    if (action === focused) thing.element.focus();
  }
}
