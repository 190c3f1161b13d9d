// Sends a table its commands one at a time, each with the version that the one before it left.

import { newQueue } from "../backends/queue";
import type { Table } from "../types";
import { refusalOf } from "../ui/words";

export const isStale = (error: unknown) => refusalOf(error).code === "stale_version";

/**
 * Returns a function that queues a command, and resolves when it is answered or no longer `wanted`.
 * @param version The newest that this device has seen.
 */
export function commandQueue(
  table: Table,
  version: () => number,
): (action: string, wanted: () => boolean) => Promise<void> {
  const inOrder = newQueue();
  return (action, wanted) =>
    inOrder(async () => {
      while (wanted()) {
        const seen = version();
        try {
          return await table.send(action, seen);
        } catch (error) {
          // Another command got in first. This one goes again, if it still makes sense.
          if (!isStale(error) || version() === seen) throw error;
        }
      }
    });
}
