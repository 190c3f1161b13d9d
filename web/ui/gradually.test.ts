// @vitest-environment happy-dom

import { html } from "lit-html";
import { expect, test, vi } from "vitest";
import { drawGradually, part } from "./gradually";
import { mount, whenDrawn } from "./render";

const frames = vi.hoisted((): number[] => []);
const shown = () => document.querySelectorAll("i").length;

vi.mock("./motion", () => ({
  ownFrame: () => new Promise((painted) => setTimeout(() => painted(frames.push(shown())))),
}));

test("new parts come a few in each frame, old ones stay, and afterwards all come at once", async () => {
  let count = 2;
  mount(document.body, () => Array.from({ length: count }, () => html`<p>${part(() => html`<i></i>`)}</p>`));

  count = 32;
  await drawGradually();
  expect(frames).toEqual([2, 3, 5, 8, 12, 17, 23, 29, 32]);

  count = 90;
  await whenDrawn();
  expect(shown()).toBe(90);
});
