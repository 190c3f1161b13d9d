// Games in a built house.

import { atTable } from "../../../backends/at-table";
import type { Backend } from "../../../types";
import { lastVariants } from "../../../ui/settings";
import type { NewTable } from "../../../wire";
import { changeHouse, type House, judge } from "./houses";

/** How far back a house looks for its games, among all that were played. */
const RECENT = 200;

interface Visitors {
  players: string[];
  tableSeats?: NewTable["seats"];
}

/** The unfinished games in a house, newest first. */
export async function gamesIn(backend: Backend, { body: { tables } }: House) {
  const recent = tables.length ? await backend.saved(RECENT) : [];
  return recent.filter(({ id, over }) => tables.includes(id) && !over);
}

/** Whether this team is known to be unable to finish it. */
export async function isUnfit(backend: Backend, { body: { walls } }: House, players: string[]) {
  const verdict = await judge(backend, { walls, players }).catch(() => null);
  return Boolean(verdict?.unfair);
}

/** Resolves to the new table's id. */
export async function beginGame(
  backend: Backend,
  house: House,
  kind: "hubi" | "compass",
  { players, tableSeats }: Visitors,
) {
  const { finished, problem } = await judge(backend, { walls: house.body.walls, players });
  if (!finished) throw problem ?? { code: "unfinished_house" };
  const { text, level } = finished;
  const id = await backend.create(
    kind === "compass"
      ? { game: kind, options: { ...lastVariants(kind), house: text } }
      : { game: kind, options: { players, level, house: text }, seats: tableSeats },
  );
  if (kind === "compass") await atTable(backend, id, (table) => table.send(`switch ${level}`, 0));
  await changeHouse(backend, house, ({ tables }) => ({ tables: [...tables, id] }));
  return id;
}
