// @vitest-environment happy-dom
// A moment fills the screen, until a tap or a key ends it.

import { deepEqual, equal } from "node:assert/strict";
import { html } from "lit-html";
import { test } from "vitest";
import { drawNow, mount } from "../ui/render";
import { createStage } from "./stage";

const ENDINGS = {
  "a tap": () => document.querySelector(".moment > button").click(),
  "a key": () => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "r", bubbles: true })),
};

for (const [name, end] of Object.entries(ENDINGS)) {
  test(`${name} ends a moment, and does nothing else`, async () => {
    const { signal } = new AbortController();
    const stage = createStage({ skipped: () => signal }, signal);
    const keys = [];
    addEventListener("keydown", ({ key }) => keys.push(key));
    mount(document.body, stage.layers);
    const moment = stage.moment(async (layer) => {
      layer.show(() => html`<p>wolf</p>`);
      await stage.pause(600_000);
    });
    drawNow();
    equal(document.querySelector(".moment p").textContent, "wolf");
    end();
    await moment;
    deepEqual([document.querySelector(".moment"), keys, stage.skipped().aborted], [null, [], false]);
  });
}
