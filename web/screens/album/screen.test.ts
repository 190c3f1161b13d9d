// @vitest-environment happy-dom

import { expect, test, vi } from "vitest";
import { mount } from "../../ui/render";
import { words } from "../../ui/words";
import { albumScreen } from "./screen";

vi.mock("../../games", () => ({ games: [] }));

test("an album that is opened by its address names the players", async () => {
  words.catalogue.labels["album.entry"] = "{players}";
  const summary = { players: ["red"], faces: { red: "child-1" } };
  const pictures = [{ table: "a", ended_at: 0, summary, ending: { kind: "game", number: 0 } }];
  const backend = {
    album: async () => ({ pictures, total: 1, met: {} }),
    items: { list: async () => [{ id: "zoe", body: { face: "child-1", name: "Zoe" } }] },
  };
  const { signal } = new AbortController();
  function show(screen) {
    mount(document.body, screen);
    return signal;
  }
  await albumScreen({ backend, show, left: signal });
  const name = () => document.querySelector(".pictures button")?.getAttribute("aria-label");
  await vi.waitFor(() => expect(name()).toBe("Zoe"), 60_000);
});
