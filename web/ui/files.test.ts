// @vitest-environment happy-dom

import { deepEqual } from "node:assert/strict";
import { afterEach, test, vi } from "vitest";
import { fileName, saveFile } from "./files";

afterEach(() => vi.useRealTimers());

test("files are named by the local time, and never twice the same", () => {
  vi.stubEnv("TZ", "America/Los_Angeles");
  vi.setSystemTime(new Date("2030-01-01T03:30:05Z"));
  deepEqual(
    [fileName("hubi", "png"), fileName("hubi", "png")],
    ["boopuff-hubi-2029-12-31-193005.png", "boopuff-hubi-2029-12-31-193006.png"],
  );
});

test.each([
  [null, "shared", 0],
  ["AbortError", "cancelled", 0],
  ["NotAllowedError", "downloading", 1],
])("when the share sheet answers %s, the file is %s", async (error, outcome, downloads) => {
  const share = async () => error && Promise.reject(new DOMException("", error));
  vi.stubGlobal("navigator", { canShare: () => true, share });
  const click = vi
    .spyOn(HTMLAnchorElement.prototype, "click")
    .mockImplementation(() => {})
    .mockClear();
  deepEqual([await saveFile("a.json", "{}"), click.mock.calls.length], [outcome, downloads]);
});
