// What may be tapped on the table.

import type { Stage } from "../../types";
import { art } from "../../ui/art";
import { settings } from "../../ui/settings";
import type { Spot, Sprite } from "../../ui/sprite";
import { label } from "../../ui/words";
import type { HuffOffer } from "../../wire";
import { lookOf, near, placeSpot } from "./house";
import { FINGER } from "./layout";
import { arrow, type Meadow, type Spots } from "./meadow";
import { nameOf, pigName } from "./words";

export interface Choice {
  offers: HuffOffer[];
  /** The action at which a hint points. */
  hinted?: string;
  /** The element that a finger has moved. */
  held?: { action: string; x: number; y: number };
}

const control = (offer: HuffOffer) => ({ "data-action": offer.action, "aria-label": nameOf(offer) });

export const hand = (at: Spot, spots: Spots, kind: string): Sprite => {
  const size = Math.max(40, spots.track.stone * 0.95);
  return {
    id: "hand",
    x: at.x + at.size * 0.22,
    y: at.y + at.size * 0.2 + size * 0.35,
    size,
    look: ["icon-hand"],
    kind,
  };
};

/** Where an element is offered: above the cart, or in its house, grown to suit a finger. */
export function cardSpot(offer: HuffOffer, offers: HuffOffer[], spots: Spots): Spot {
  if (!offer.house || !offer.source) {
    return spots.cards[offers.filter(({ verb }) => verb === "take").indexOf(offer)];
  }
  const house = spots.house(offer.house);
  const grown = Math.max(1, FINGER / placeSpot(house, offer.source).size);
  return placeSpot(near(house, 0, (1 - grown) * 0.19, grown), offer.source);
}

/** Where an element on offer goes. */
export const goalOf = ({ target }: HuffOffer, { toMove }: Meadow, spots: Spots) =>
  target && toMove ? placeSpot(spots.house(toMove), target) : spots.pile;

/** What is taken from a house shows where it goes: to the player's own house, or back on the cart. */
function card(offer: HuffOffer, { offers, held }: Choice, meadow: Meadow, spots: Spots): Sprite {
  const { action, verb, element } = offer;
  const mover = meadow.toMove ?? "";
  const sign = { steal: `badge-huff-${mover}`, remove: "to-the-pile" }[verb as string];
  const isHeld = held?.action === action;
  return {
    id: action,
    ...cardSpot(offer, offers, spots),
    ...(isHeld && { x: held.x, y: held.y }),
    look: ["card", art(lookOf(element ?? ""), 11, 11, 78), ...(sign ? [art(sign, 58, -26, 60)] : [])],
    colour: { steal: `var(--${mover})`, remove: "var(--plum)" }[verb as string] ?? "var(--paper)",
    kind: isHeld ? "held" : "floats",
    control: control(offer),
  };
}

/** Each place that could be filled glows. A tap on it takes the first element that would go there. */
function glowingPlaces(stage: Stage, offers: HuffOffer[], meadow: Meadow, spots: Spots): Sprite[] {
  const firsts = offers.filter((it) => it.target && it === offers.find(({ target }) => target === it.target));
  return firsts.map((offer) => ({
    id: `place ${offer.target}`,
    ...goalOf(offer, meadow, spots),
    look: ["place-glow"],
    colour: "var(--orange)",
    kind: "pulses",
    // It repeats a card, so keys, screen readers and listening mode pass over it.
    control: settings.listening
      ? undefined
      : { "data-key": `place ${offer.target}`, tabindex: -1, "aria-hidden": true },
    tapped: () => stage.act(offer.action),
  }));
}

/** One arrow from each house that may lose something, to where that would go. */
function ways(offers: HuffOffer[], meadow: Meadow, spots: Spots): Sprite[] {
  const firsts = offers.filter((it) => it.source && it === offers.find(({ house }) => house === it.house));
  return firsts.map((offer) => {
    const [from, goal] = [cardSpot(offer, offers, spots), goalOf(offer, meadow, spots)];
    const short = (goal.size * (offer.target ? 0.7 : 0.3)) / Math.hypot(goal.x - from.x, goal.y - from.y);
    const to = { ...goal, x: goal.x + (from.x - goal.x) * short, y: goal.y + (from.y - goal.y) * short };
    const colour = offer.target ? `var(--${meadow.toMove})` : "var(--plum)";
    return arrow(`way ${offer.house}`, from, to, colour, spots.track.stone / 6);
  });
}

/** What the table's own sprites do when they are tapped, by their ids. */
function controls({ offers }: Choice, meadow: Meadow, turnWolf: (offer: HuffOffer) => void) {
  const all: Record<string, Partial<Sprite>> = {};
  const picking = offers.some(({ element }) => element);
  if (!picking) {
    all.pile = { control: { "data-ask": "pile", "aria-label": label("huff.ask.pile") } };
    for (const pig of meadow.players) {
      const name = label("huff.ask.needs", { pig: pigName(pig) });
      all[`house ${pig}`] = { control: { "data-ask": `needs ${pig}`, "aria-label": name } };
    }
  }
  for (const offer of offers) {
    const { verb, house } = offer;
    if (verb === "roll") all.die = { control: control(offer), kind: "beckons" };
    if (verb !== "blow" || !house) continue;
    if (house === meadow.aim) all.wolf = { control: control(offer), kind: "beckons" };
    const [key, name] = [`aim ${house}`, label("huff.do.aim", { pig: pigName(house) })];
    all[`house ${house}`] = {
      control: { "data-ask": key, "data-key": key, "aria-label": name },
      tapped: () => turnWolf(offer),
    };
  }
  return all;
}

/** While the child may hop, the pig and the next stone take taps. */
function hopping({ hop, toMove, spaces, board }: Meadow, sprites: Sprite[], spots: Spots): Sprite[] {
  const hops = (key: string) => ({
    control: { "data-key": key, "data-repeats": true, "aria-label": label("huff.do.hop") },
    tapped: hop,
  });
  const stone = near(spots.track.stoneAt(((spaces[toMove ?? ""] ?? 0) + 1) % board.length), 0, 0, 1.25);
  return [
    {
      id: "next stone",
      ...stone,
      look: ["stone-ring"],
      colour: "var(--orange)",
      kind: "pulses",
      ...hops("hop on"),
    },
    ...sprites.map((it) => (it.id === `pig ${toMove}` ? { ...it, ...hops("hop") } : it)),
    hand(stone, spots, "points"),
  ];
}

/** The table's sprites, with all that a choice adds to them. */
export function withOffers(
  stage: Stage,
  sprites: Sprite[],
  { choice, meadow, spots }: { choice: Choice; meadow: Meadow; spots: Spots },
  turnWolf: (offer: HuffOffer) => void,
): Sprite[] {
  if (meadow.hop) return hopping(meadow, sprites, spots);
  const { offers, hinted, held } = choice;
  const own = controls(choice, meadow, turnWolf);
  const all: Sprite[] = [
    ...sprites.map((it) => ({ ...it, ...own[it.id] })),
    ...glowingPlaces(stage, offers, meadow, spots),
    ...ways(offers, meadow, spots),
    ...offers.filter(({ element }) => element).map((offer) => card(offer, choice, meadow, spots)),
    ...offers
      .filter(({ verb }) => verb === "pass")
      .map((offer) => ({ id: "pass", ...spots.pass, look: ["take-nothing"], control: control(offer) })),
  ];
  const shown = all.find((it) => (hinted ? it.control?.["data-action"] === hinted : it.kind === "beckons"));
  return shown && !held ? [...all, hand(shown, spots, hinted ? "points" : "points patient")] : all;
}
