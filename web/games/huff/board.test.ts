// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { newTab } from "../../backends/worker/test-rig";

test("the arrow keys turn the wolf, but not from within a dialog", { timeout: 60_000 }, async () => {
  const { backend } = await newTab();
  const { atTable } = await import("../../backends/at-table");
  const { bareStage } = await import("../../table/stage");
  const { dialogs, openDialog } = await import("../../ui/dialog");
  const { drawNow, mount } = await import("../../ui/render");
  const { createBoard } = await import("./board");
  const id = await backend.create({ game: "huff", options: { players: ["red", "yellow", "blue"], seed: 1 } });
  const update = await atTable(backend, id, async (table, newest) => {
    while (!newest().board_facts.aim) await table.send(newest().legal_actions[0], newest().version);
    return newest();
  });
  const skipped = AbortSignal.abort();
  const board = createBoard(
    bareStage({ size: () => ({ width: 900, height: 600 }), skipped: () => skipped }, skipped),
  );
  board.show(update);
  board.offer(update.legal_actions);
  mount(document.body, () => [board.view(), dialogs()]);
  Element.prototype.animate = () => ({ finish() {}, cancel() {} });
  function aimAfterKey() {
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    drawNow();
    return document.querySelector("[data-aim]").dataset.aim;
  }
  const dialog = openDialog("page.grown_ups", "grown-ups", () => "");
  expect(aimAfterKey()).toBe(update.board_facts.aim);
  dialog.close();
  expect(aimAfterKey()).not.toBe(update.board_facts.aim);
});
