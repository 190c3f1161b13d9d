// @vitest-environment happy-dom

import { render } from "lit-html";
import { expect, test, vi } from "vitest";
import { menu } from "../../../ui/menu";
import { inWindow } from "./window";

vi.mock("./sketch", () => ({ sketch: () => "" }));

test.each([
  [["red", "green"], "#icon-help"],
  [["red", "yellow"], "#icon-child"],
])("after %s have registered, the window shows %s", (registered, next) => {
  menu.games.hubi = { teams: [["green", "red"]] };
  render(inWindow({ view: { compass: { stage: "registration", corners: {}, registered } } }), document.body);
  expect(document.querySelector(".compass-card use").getAttribute("href")).toBe(next);
});
