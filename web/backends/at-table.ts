import type { Backend, Table, Update } from "../types";

/** Connects to a table that is not on the screen, for as long as the work takes. */
export function atTable<T>(
  backend: Backend,
  id: string,
  work: (table: Table, newest: () => Update) => Promise<T>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    let newest: Update;
    const table = backend.connect(id, {
      update(update) {
        const first = !newest;
        newest = update;
        if (first)
          work(table, () => newest)
            .then(resolve, reject)
            .finally(() => table.close());
      },
      status: (status, refusal) => status === "lost" && reject(refusal),
    });
  });
}
