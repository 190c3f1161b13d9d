// Where everyone sits when the wolf comes to tea: for the board, and as a still picture.

import { svg } from "../../ui/draw";
import type { HuffView } from "../../wire";
import { fit, HOUSE_SHAPE, SLOTS, slotOf } from "./layout";
import { lookOf, partOf } from "./meadow";
import { drawn, grasses, lampions, landscape } from "./scenery";
import type { Box } from "./thing";
import { box, within } from "./thing";

export type Prop = { kind: string; look: string; where: Box };

/** The table with those who sit at it, in the units of the arrangements. */
const PARTY = { width: 400, height: 250 };
/** How wide each house is, for one, two and three of them. */
const HOUSE_WIDTHS = [190, 160, 124];

/** The houses stand behind the table or beside it. */
function arrange(room: Box, count: number) {
  const wide = HOUSE_WIDTHS[count - 1];
  const [street, tall] = [count * wide * 1.08, wide * HOUSE_SHAPE];
  const row = (x: number, y: number) =>
    Array.from({ length: count }, (_, n) => [x + (n - (count - 1) / 2) * wide * 1.08, y, wide]);
  const { width, height } = PARTY;
  const { chosen, place } = fit(room, [
    {
      size: [width, tall + height + 10],
      houses: row(width / 2, tall / 2),
      party: [width / 2, tall + 10 + height / 2],
    },
    { size: [street + width - 30, 320], houses: row(street / 2, 118), party: [street + width / 2 - 30, 195] },
  ]);
  return {
    houses: chosen.houses.map((house) => place(house, HOUSE_SHAPE)),
    party: place([...chosen.party, width], height / width),
  };
}

/** A finished house with its elements. */
function house(pig: string, elements: string[], where: Box): Prop[] {
  const inOrder = [...elements].sort((a, b) => SLOTS.indexOf(partOf(a)) - SLOTS.indexOf(partOf(b)));
  return [
    { kind: "house", look: `house-${pig}`, where },
    ...inOrder.map((element, slot) => ({
      kind: "element",
      look: lookOf(element),
      where: slotOf(where, slot),
    })),
  ];
}

/** The wolf has the seat of honour, among the pigs. */
function company({ options, winners }: HuffView, party: Box): Prop[] {
  const seats = options.players.length === 2 ? [-0.32, 0.32, 0] : [-0.385, -0.155, 0.38, 0.12];
  const size = options.players.length === 2 ? 0.34 : 0.3;
  const pigs = options.players.map((pig, seat) => ({
    kind: "pig",
    look: `huff-${pig}`,
    where: within(party, seats[seat], Math.abs(seats[seat]) * 0.16 - 0.27, size),
  }));
  const wolf = within(party, seats.at(-1) ?? 0, -0.27, size * 1.2);
  const prizes = pigs
    .filter((_, seat) => winners.includes(options.players[seat]))
    .map(({ where }) => ({ kind: "prize", look: "icon-trophy", where: within(where, -0.3, 0.14, 0.34) }));
  return [...pigs, { kind: "wolf", look: "wolf-content", where: wolf }, ...prizes];
}

/** The party after a finished game, from back to front, with the wolf served. */
export function teaLayout(view: HuffView, width: number, height: number) {
  const lampion = Math.sqrt(width * height) * 0.12;
  const room = box(width / 2, (height + lampion * 0.9) / 2, width * 0.96, height * 0.97 - lampion * 0.9);
  const { houses, party } = arrange(room, view.winners.length);
  const guests = company(view, party);
  const cup = (guests.find(({ kind }) => kind === "wolf")?.where.x ?? party.x) - party.x;
  const dish = (kind: string, look: string, across: number, size = 0.21) => ({
    kind,
    look,
    where: within(party, across, 0.2 - size * 0.6, size),
  });
  const props: Prop[] = [
    ...view.winners.flatMap((pig, n) => house(pig, view.pigs[pig].house, houses[n])),
    ...guests,
    { kind: "tea-table", look: "tea-table", where: { ...within(party, 0, 0.2, 0.98), h: party.w * 0.398 } },
    dish("pot", "tea-pot", -0.3),
    dish("cake", "tea-cake", cup ? -0.09 : 0.13),
    dish("biscuits", "tea-biscuits", 0.33, 0.19),
    dish("cup", "tea-cup-full", cup ? cup / party.w : -0.08, 0.17),
  ];
  const { x, y, w, h } = houses[houses.length - 1];
  // Beside the houses sit the guests, and the moon must clear their heads.
  const moonY = Math.min(y - h * 0.2, party.y - party.h * 0.55 - lampion * 0.5);
  const moon = box(Math.min(x + w * 0.5 + lampion * 1.3, width - lampion * 0.7), moonY, lampion * 1.5);
  return { props, lampion, moon, horizon: y + h * 0.22, taken: [...houses, party] };
}

/**
 * The ending as a still picture, four by three, with no need of a style sheet.
 * @param view That of a finished game.
 */
export function endingPicture(view: HuffView) {
  const [width, height] = [640, 480];
  const { props, lampion, moon, horizon, taken } = teaLayout(view, width, height);
  const meadow = box(width / 2, (height + horizon) / 2 + 10, width, height - horizon - 20);
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    landscape(width, height, horizon, meadow),
    grasses(meadow, taken, 24),
    drawn("meadow-moon", moon),
    lampions(width, lampion),
    props.map(({ look, where }) => drawn(look, where)),
  );
}
