// @vitest-environment happy-dom

import { expect, test, vi } from "vitest";
import { dialogs } from "../../ui/dialog";
import { menu } from "../../ui/menu";
import { drawNow, mount } from "../../ui/render";
import { Draft } from "./draft";
import { openOptions } from "./options";

const press = (key) => document.querySelector(`[data-key="${key}"]`).click();

test("going back to the usual options takes away the warning about a file", async () => {
  const options = [{ name: "house", type: "text", who: "researcher", from_file: true }];
  menu.games.game = { pieces: ["red"], usual: ["red"], teams: [["red"]], bots: [], options };
  const backend = { resolve: async () => ({ options: {}, ranges: {} }) };
  mount(document.body, dialogs);
  openOptions(new Draft(backend, { name: "game", setup: { pictures: {} } }, drawNow));
  press("option.file");
  const chooser = document.getElementById("file-chooser");
  Object.defineProperty(chooser, "files", { value: [{ size: 1e9 }] });
  chooser.dispatchEvent(new Event("change"));
  const warning = () => document.getElementById("mistake-house").textContent;
  await vi.waitFor(() => expect(warning()).not.toBe(""), 60_000);
  press("option.reset");
  drawNow();
  expect(warning()).toBe("");
});
