// Picks where tables run: on the server, or in a worker of this page.

import type { Backend } from "../types";

export async function loadBackend(): Promise<Backend> {
  const place = document.querySelector('meta[name="boopuff-backend"]')?.getAttribute("content");
  const module = await (place === "worker" ? import("./worker/backend") : import("./server/backend"));
  return module.backend;
}
