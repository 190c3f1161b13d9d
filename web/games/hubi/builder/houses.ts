// The houses that this device keeps, each under a name of its own, so that a damaged one spoils no other.

import { notice } from "../../../ui/notices";
import { label } from "../../../ui/words";
import { PIECES, SLOT_COUNT, WALLS } from "./code";

// Stored names are a format: later releases must read these.
const PREFIX = "boopuff.house.";
const FORMAT = 1;

export interface House {
  id: string;
  /** One for each slot; null while it is empty. */
  walls: (string | null)[];
  /** The team that it is judged for. */
  players: string[];
  /** Only its outside is shown. */
  hidden: boolean;
  /** Where it has been taken since it was hidden. */
  tables: string[];
  /** Milliseconds since 1970. */
  made: number;
}

/** What storage would not take lasts for this visit. */
const unsaved: Map<string, House> = new Map();

export const newHouse = (parts: Partial<House> & Pick<House, "players">): House => ({
  id: `k${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`,
  walls: Array(SLOT_COUNT).fill(null),
  hidden: false,
  tables: [],
  made: Date.now(),
  ...parts,
});

/** The number of doors is the level. */
export const levelOf = ({ walls }: Pick<House, "walls">) =>
  Math.max(1, walls.filter((wall) => wall === "door").length);

/** Null if it is damaged, or of a later format. */
function read(name: string): House | null {
  try {
    const { format, walls, players, hidden, tables, made } = JSON.parse(localStorage.getItem(name) ?? "");
    const sound =
      format === FORMAT &&
      walls.length === SLOT_COUNT &&
      walls.every((wall: string | null) => wall === null || WALLS.includes(wall)) &&
      players.length > 0 &&
      players.every((piece: string) => PIECES.includes(piece)) &&
      Array.isArray(tables) &&
      Number.isFinite(made);
    return sound
      ? { id: name.slice(PREFIX.length), walls, players, hidden: Boolean(hidden), tables, made }
      : null;
  } catch {
    return null;
  }
}

function readAll() {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(PREFIX))
      .map(read);
  } catch {
    return [];
  }
}

/** Newest first. */
export function keptHouses() {
  const stored = readAll().flatMap((house) => (house && !unsaved.has(house.id) ? house : []));
  return [...stored, ...unsaved.values()].sort((one, other) => other.made - one.made);
}

export const unreadableHouses = () => readAll().filter((house) => !house).length;

export function keepHouse(house: House) {
  const { id, ...rest } = house;
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ format: FORMAT, ...rest }));
    unsaved.delete(id);
  } catch {
    unsaved.set(id, house);
    notice("house_unsaved", "icon-no-save", { once: true, text: label("build.unsaved") });
  }
}

export function forgetHouse({ id }: House) {
  unsaved.delete(id);
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {
    // Blocked storage holds nothing.
  }
}
