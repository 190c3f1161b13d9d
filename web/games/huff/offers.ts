// What may be tapped on the table.

import { svg } from "lit-html";
import type { Stage } from "../../types";
import { art } from "../../ui/art";
import { settings } from "../../ui/settings";
import { FINGER, type Spot, type Sprite } from "../../ui/sprite";
import { label } from "../../ui/words";
import type { HuffOffer } from "../../wire";
import { arrow, edgeOf } from "./arrow";
import { emblemOf, lookOf, near, placeSpot } from "./house";
import { type Meadow, PILE_SHAPE, type Spots } from "./meadow";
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

/** The die has done its work, and a tray takes its place, with the cart's elements and taking nothing. */
export const isOnTray = ({ verb }: HuffOffer) => verb === "take" || verb === "pass";

/** Where something is offered: on the tray in rows of two, or in its house, grown to suit a finger. */
export function cardSpot(offer: HuffOffer, offers: HuffOffer[], spots: Spots): Spot {
  if (!offer.house || !offer.source) {
    const onTray = offers.filter(isOnTray);
    const [n, length] = [onTray.indexOf(offer), onTray.length];
    const alone = n === length - 1 && n % 2 === 0;
    const down = length > 2 ? Math.floor(n / 2) - 0.5 : 0;
    return near(spots.die, alone ? 0 : ((n % 2) - 0.5) * 0.47, down * 0.47, 0.42);
  }
  const house = spots.house(offer.house);
  const own = placeSpot(house, offer.source);
  const all = offers.flatMap((it) =>
    it.house === offer.house && it.source ? placeSpot(house, it.source) : [],
  );
  const grown = Math.max(1.1, FINGER / own.size);
  // They move apart from their middle, and down from the roof.
  const middle = (Math.min(...all.map(({ x }) => x)) + Math.max(...all.map(({ x }) => x))) / 2;
  const top = Math.min(...all.map(({ y }) => y)) - own.size * 0.2;
  return { x: middle + (own.x - middle) * grown, y: top + (own.y - top) * grown, size: own.size * grown };
}

function tray(offers: HuffOffer[], { toMove }: Meadow, { die }: Spots): Sprite {
  const { length } = offers.filter(isOnTray);
  const [width, height] = [length > 1 ? 100 : 53, length > 2 ? 100 : 53];
  const board = svg`<rect x=${50 - width / 2} y=${50 - height / 2} width=${width} height=${height}
    rx=${length > 1 ? 12 : 27} fill="currentColor" stroke="var(--ink)" stroke-width="1.6" />`;
  return { id: "tray", ...die, look: [board], colour: `var(--${toMove})` };
}

/** Where an element on offer goes. */
export const goalOf = ({ target }: HuffOffer, { toMove }: Meadow, spots: Spots) =>
  target && toMove ? placeSpot(spots.house(toMove), target) : spots.pile;

/** The player's pig carries off what it steals. A hand pulls off what goes back on the cart. */
function card(offer: HuffOffer, { offers, held }: Choice, { toMove }: Meadow, spots: Spots): Sprite {
  const { action, verb, element } = offer;
  const common = { id: action, ...cardSpot(offer, offers, spots), control: control(offer) };
  const colour = `var(--${toMove})`;
  if (!element) return { ...common, look: ["strolling", art(`hat-${toMove}`, 17, 5, 64)], colour };
  const face = ["card", art(lookOf(element), 11, 11, 78)];
  const looks: Record<string, Partial<Sprite>> = {
    steal: { look: [...face, art(`huff-${toMove}`, 44, 44, 72)], colour },
    remove: { look: [...face, art("gripping-hand", 40, 62, 62)], colour: "var(--plum)", turn: -9 },
  };
  const moved = held?.action === action && { x: held.x, y: held.y, kind: "held" };
  return { ...common, look: face, colour: "var(--paper)", kind: "floats", ...looks[verb], ...moved };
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
  const avoid = [...spots.houses.map(emblemOf), near(spots.wolf, -0.17, 0.2, 0.6)];
  return firsts.map((offer) => {
    const [from, goal] = [cardSpot(offer, offers, spots), goalOf(offer, meadow, spots)];
    const to = offer.target ? edgeOf(goal, 0.4, 0.4, from) : edgeOf(goal, 0.5, PILE_SHAPE / 2, from);
    const colour = offer.target ? `var(--${meadow.toMove})` : "var(--plum)";
    return arrow(`way ${offer.house}`, from, to, colour, spots.track.stone / 5, avoid);
  });
}

/** What lies behind all else: the stones that the roll may reach, and the glow of a cart that waits. */
function lights(offers: HuffOffer[], { reach }: Meadow, { track, pile }: Spots): Sprite[] {
  const offered = (verb: string) => offers.some((it) => it.verb === verb);
  if (offered("remove"))
    return [{ id: "goal", ...near(pile, 0, 0, 1.2), look: ["glow"], colour: "var(--paper)" }];
  const spaces = offered("roll") ? [...new Set(reach)] : [];
  return spaces.map((space, n) => ({ id: `reach ${n}`, ...track.stoneAt(space), look: ["stone-lit"] }));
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
    hand(stone, spots, "points"),
    ...sprites.map((it) => (it.id === `pig ${toMove}` ? { ...it, ...hops("hop") } : it)),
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
  const cards = offers.filter(({ verb, element }) => element || verb === "pass");
  const table = cards.length ? sprites.filter(({ id }) => !["ring", "die", "roller"].includes(id)) : sprites;
  const all: Sprite[] = [
    ...lights(offers, meadow, spots),
    ...table.map((it) => ({ ...it, ...own[it.id] })),
    ...glowingPlaces(stage, offers, meadow, spots),
    ...ways(offers, meadow, spots),
    ...(cards.length ? [tray(offers, meadow, spots)] : []),
    ...cards.map((offer) => card(offer, choice, meadow, spots)),
  ];
  const shown = all.find((it) => (hinted ? it.control?.["data-action"] === hinted : it.kind === "beckons"));
  return shown && !held ? [...all, hand(shown, spots, hinted ? "points" : "points patient")] : all;
}
