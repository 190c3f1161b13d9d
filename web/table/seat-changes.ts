// Which pieces have changed hands in a way that this device must be told.

import type { Update } from "../types";
import { seatsOf } from "./state";

/**
 * "taken": a guest has taken one of the host's pieces. "returned": it has come back to the host.
 * "freed": the host has taken a guest's piece away.
 * @param asked This device's own commands, of which it needs no telling.
 */
export function seatChanges(
  before: Update,
  update: Update,
  asked: string[],
): { piece: string; change: "taken" | "returned" | "freed" }[] {
  return Object.entries(seatsOf(update)).flatMap(([piece, seat]) => {
    const was = seatsOf(before)[piece];
    if (!was || was.mine === seat.mine || asked.some((action) => action.split(" ")[1] === piece)) return [];
    if (!update.host) return was.mine ? { piece, change: "freed" } : [];
    if (was.mine) return seat.claimed ? { piece, change: "taken" } : [];
    return was.claimed ? { piece, change: "returned" } : [];
  });
}
