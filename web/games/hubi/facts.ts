// What is drawn of a game, and the names of its pictures.

import type { HubiBoardFacts, HubiReveal, HubiUpdate, HubiView, Seat } from "../../wire";
import { slotName } from "./grid";
import type { Contents } from "./house/things";

/**
 * A view with its board_facts. `guide` makes a found door show the two places to stand;
 * `seat` is that of the piece to move.
 */
export type Facts = HubiView & HubiBoardFacts & { guide: boolean; seat?: Seat };

const WALL_ART: Record<string, string> = {
  free: "free",
  "mouse hole": "mouse",
  "rabbit window": "rabbit",
  solid: "solid",
  door: "door",
  "open door": "door-open",
};

/** @param view That after one of its scenes. */
export function factsOf({ view: last, board_facts, seats, hider }: HubiUpdate, view: HubiView = last): Facts {
  const guide = Object.values(seats).some((seat) => seat.little);
  const facts = { ...view, ...board_facts, guide, seat: seats[view.to_move ?? ""] };
  // Whoever plays Hubi on a device of their own sees him and every wall.
  return hider?.secrets ? withSecrets(facts, hider.secrets as unknown as HubiReveal) : facts;
}

function withSecrets(facts: Facts, secrets: HubiReveal): Facts {
  const walls = secrets.walls.map((wall) => wallBetween(facts, wall.rooms) ?? wall);
  return { ...facts, walls, hubi_seen: secrets.hubi, guide: false };
}

/** After the end every lamp is on, and the house has no more secrets. */
export function revealed(facts: Facts, reveal: HubiUpdate["reveal"]): Facts {
  if (!reveal) return facts;
  const lit = [...facts.plan.exits.keys()];
  return { ...withSecrets(facts, reveal), lit, chips: { key: [], ghost: [] } };
}

export const wallBetween = ({ walls }: Pick<HubiView, "walls">, rooms: number[]) =>
  walls.find((wall) => slotName(wall.rooms) === slotName(rooms));

export const hasKeyChip = ({ chips }: Pick<HubiView, "chips">, rooms: number[]) =>
  chips.key.some((slot) => slotName(slot) === slotName(rooms));

export const wallsOfKind = ({ walls }: Pick<HubiView, "walls">, kind: string) =>
  walls.filter(({ wall }) => wall === kind);

export const wallArt = (wall: string) => WALL_ART[wall];

/** Without chips nobody sleeps, since remembering who was asked is then the point. */
export const sleeps = (view: HubiView, room: number) => view.options.chips && view.spent.includes(room);

/** "white owl" is drawn as "owl-white". */
export const residentArt = (resident: string) => resident.split(" ").reverse().join("-");

/** He dresses up only in the story's pages. As small as he is here, a costume would make him a stranger. */
const hubiArt = ({ winners, sky }: Facts) =>
  winners.length ? "ghost-caught" : sky === "midnight" ? "ghost-laughing" : "ghost";

export function contentsOf(facts: Facts): Contents {
  const { walls, lit, pieces, chips, hubi_seen: room } = facts;
  return {
    walls,
    lit,
    pieces,
    chips,
    mover: facts.to_move,
    residents: facts.residents.map((who, at) => residentArt(who) + (sleeps(facts, at) ? "-asleep" : "")),
    hubi: room === null ? null : { room, symbol: hubiArt(facts) },
    doorsteps: facts.guide ? wallsOfKind(facts, "door").map(({ rooms }) => rooms) : [],
  };
}
