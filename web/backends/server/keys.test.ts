// The tokens that a browser holds. Without them it would lose its way to its tables on a server.

import { deepEqual } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "vitest";
import { keys } from "./keys";

test("the kept tokens of format 1 are found", () => {
  const stored = JSON.parse(readFileSync(new URL("../../../tests/samples/tokens-1.json", import.meta.url)));
  const storage = Object.assign(Object.create({ getItem: (name) => stored[name] ?? null }), stored);
  Object.defineProperty(globalThis, "localStorage", { value: storage });

  const id = "995c81a74113904b55f3c807f5425bc2";
  deepEqual(
    [keys.tokens(), keys.owner()],
    [{ [id]: "a-sample-token-that-opens-nothing" }, "a-sample-key-that-opens-nothing"],
  );
});
