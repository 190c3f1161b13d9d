// Records, to and from a table that is not on the screen.

import { atTable } from "../../backends/at-table";
import type { Backend } from "../../types";
import { namedButton } from "../../ui/buttons";
import { openDialog } from "../../ui/dialog";
import { buttonRow, choiceField, note } from "../../ui/fields";
import { whenAborted } from "../../ui/motion";
import { isBot, seatChoices } from "../../ui/setups";
import { label, pieceName } from "../../ui/words";
import { refuseOthers } from "./file-kinds";

export const recordSoFar = (backend: Backend, id: string) => atTable(backend, id, (table) => table.record());

/** Resolves to each piece's seat when the dialog closes. */
async function askSeats(game: string, pieces: string[]) {
  const seats = new Map(pieces.map((piece) => [piece, "human"]));
  const choices: [string, string][] = seatChoices(game).map((seat) => [seat, label(`setup.seat.${seat}`)]);
  const field = ([piece, seat]: [string, string]) => {
    const choose = (chosen: string) => seats.set(piece, chosen);
    return choiceField(`seat.${piece}`, `${game}-${piece}`, choices, seat, choose, pieceName(game, piece));
  };
  const dialog = openDialog("saved.who_plays", "record-seats", () => [
    note("saved.who_plays.about"),
    [...seats].map(field),
    buttonRow(namedButton("setup.play", "icon-play", () => dialog.close(), { class: "named go" })),
  ]);
  await whenAborted(dialog.closed);
  return seats;
}

/**
 * Makes a table from a record. A record does not say who moved the pieces, so an unfinished game asks.
 * Resolves to the table's address.
 */
export async function openRecord(backend: Backend, file: Blob) {
  await refuseOthers(file, "record");
  const id = await backend.openRecord(file);
  await atTable(backend, id, async (table, newest) => {
    const { kind, over, seats = {} } = newest();
    if (over) return;
    for (const [piece, seat] of await askSeats(kind, Object.keys(seats))) {
      if (isBot(seat)) await table.send(`seat ${piece} ${seat}`, newest().version);
      if (seat === "little") await table.send(`little ${piece} on`, newest().version);
    }
  });
  return `#/table/${id}`;
}
