// Games in a built house.

import type { Backend } from "../../../types";
import { lastVariants } from "../../../ui/settings";
import { changeHouse, type House, judge } from "./houses";

/** How far back a house looks for its games, among all that were played. */
const RECENT = 200;

export interface Visitors {
  players: string[];
  /** Somebody plays Hubi. */
  hider: boolean;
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

function switchOn(backend: Backend, id: string, level: number) {
  return new Promise<void>((resolve, reject) => {
    const table = backend.connect(id, {
      update({ version }) {
        if (version === 0)
          table
            .send(`switch ${level}`, version)
            .then(resolve, reject)
            .finally(() => table.close());
      },
      status: (status, refusal) => status === "lost" && reject(refusal),
    });
  });
}

/** Resolves to the new table's id. */
export async function beginGame(
  backend: Backend,
  house: House,
  kind: "hubi" | "compass",
  { players, hider }: Visitors,
) {
  const { finished, problem } = await judge(backend, { walls: house.body.walls, players });
  if (!finished) throw problem ?? { code: "unfinished_house" };
  const { text, level } = finished;
  const id = await backend.create(
    kind === "compass"
      ? { game: kind, options: { ...lastVariants(kind), house: text } }
      : { game: kind, options: { players, level, house: text }, seats: hider ? { hubi: {} } : {} },
  );
  if (kind === "compass") await switchOn(backend, id, level);
  await changeHouse(backend, house, ({ tables }) => ({ tables: [...tables, id] }));
  return id;
}
