// The houses that a family has built. The back end keeps them, and the rules answer questions about them.

import type { Backend, Item } from "../../../backends/types";
import { newId } from "../../../ui/ids";
import type { HubiBuilt, HubiStoredHouse, HubiVerdict } from "../../../wire";

export type House = Item<HubiStoredHouse>;

interface Answers {
  judge: HubiVerdict;
  fill: HubiBuilt;
  decode: HubiBuilt;
  parse: HubiBuilt;
  migrate: HubiStoredHouse;
}

const FORMAT = 2;

export const ask = <Question extends keyof Answers>(backend: Backend, question: Question, given: object) =>
  backend.query("hubi", question, given) as Promise<Answers[Question]>;

export const judge = (backend: Backend, { walls, players }: HubiBuilt) =>
  ask(backend, "judge", { walls, players });

export const newHouse = (parts: HubiBuilt & Partial<HubiStoredHouse>): House => ({
  kind: "house",
  id: newId(),
  version: 0,
  body: { format: FORMAT, hidden: false, tables: [], made: Date.now(), replaces: null, ...parts },
});

/** The same walls for the same team, in whatever order they were placed. */
export function isSame(one: HubiBuilt, other: HubiBuilt) {
  const text = ({ walls, players }: HubiBuilt) =>
    [...walls.map(({ rooms, wall }) => `${rooms} ${wall}`), ...players].sort().join();
  return text(one) === text(other);
}

/** Newest first, and how many are damaged or from a later release. */
export async function keptHouses(backend: Backend) {
  const all = await backend.items.list<HubiStoredHouse>("house");
  const houses = all.filter(
    ({ body }) => body.format === FORMAT && [body.walls, body.players, body.tables].every(Array.isArray),
  );
  houses.sort((one, other) => other.body.made - one.body.made);
  return { houses, unreadable: all.length - houses.length };
}

/** Changes the newest version, whichever tab or device stored it. */
export async function changeHouse(
  { items }: Backend,
  house: House,
  change: (body: HubiStoredHouse) => Partial<HubiStoredHouse>,
) {
  const newest = (await items.get<HubiStoredHouse>("house", house.id)) ?? { ...house, version: 0 };
  return items.put({ ...newest, body: { ...newest.body, ...change(newest.body) } });
}

/** A hidden house opens once a game in it has ended. */
export async function openIfPlayed(backend: Backend, house: House) {
  if (!house.body.hidden) return house;
  const records = await Promise.all(house.body.tables.map((id) => backend.records(id).catch(() => [])));
  return records.flat().length ? changeHouse(backend, house, () => ({ hidden: false })) : house;
}

/** Keeps the house of a code, a link or a message, hidden. One that comes a second time is kept once. */
export async function receive(backend: Backend, code: string) {
  const [sent, { houses }] = await Promise.all([ask(backend, "decode", { code }), keptHouses(backend)]);
  const known = houses.find(({ body }) => isSame(body, sent));
  return known ?? backend.items.put(newHouse({ ...sent, hidden: true }));
}
