// Behind the gate: sending a house, receiving one, looking inside a hidden one, and deleting.

import type { Desk, Invitation } from "../../../types";
import type { Child } from "../../../ui/draw";
import { html } from "../../../ui/draw";
import { buttonRow, note, section } from "../../../ui/fields";
import type { Extras, Panel } from "../../../ui/grown-ups";
import { namedButton } from "../../../ui/widgets";
import { explain, label } from "../../../ui/words";
import { readCode, writeCode } from "./code";
import type { House } from "./houses";
import { forgetHouse, keepHouse, unreadableHouses } from "./houses";
import { ask } from "./judge";

const textField = (key: string, input: HTMLInputElement) =>
  html("label", { class: "wide-field" }, html("span", { class: "note" }, label(key)), input);

function toCopy(key: string, value: string) {
  const input = html("input", { type: "text", readonly: true, value, "data-key": key });
  input.addEventListener("focus", () => input.select());
  return textField(key, input);
}

function toScan({ url, qr }: Invitation) {
  // Closing the device's own sheet rejects, and needs no answer.
  const share = () => navigator.share({ url }).catch(() => {});
  return html(
    "div",
    { class: "invitation" },
    html("img", { src: qr, alt: label("build.qr"), width: 200, height: 200 }),
    toCopy("build.link", url),
    "share" in navigator && namedButton("build.share", "icon-share", share),
  );
}

function sending({ backend }: Desk, house: House, panel: Panel) {
  let parts: () => Child[] = () => [];
  async function prepare() {
    if (!house.hidden && !(await ask(backend, "judge", house)).house) return () => [note("build.unfinished")];
    const code = writeCode(house);
    const link = await backend.linkTo(`#/build/${code}`).catch(() => null);
    return () => [link && toScan(link), toCopy("build.code", code)];
  }
  prepare().then((prepared) => {
    parts = prepared;
    if (!panel.closed.aborted) panel.draw();
  });
  return () => section("build.send", parts());
}

function receiving(desk: Desk) {
  const input = html("input", {
    type: "text",
    "data-key": "build.paste",
    spellcheck: "false",
    autocapitalize: "off",
  });
  const mistake = html("p", { class: "mistake", role: "alert" });
  function open() {
    try {
      desk.go(`#/build/${writeCode(readCode(input.value))}`);
    } catch (error) {
      mistake.textContent = explain(error).text;
    }
  }
  input.addEventListener("keydown", ({ key }) => key === "Enter" && open());
  const count = unreadableHouses();
  return () =>
    section(
      "build.receive",
      textField("build.paste", input),
      mistake,
      buttonRow(namedButton("build.open", "icon-open", open)),
      count > 0 && html("p", { class: "note" }, label("build.unreadable", { count })),
    );
}

function thisHouse(desk: Desk, house: House, panel: Panel) {
  /** It is deleted when the dialog closes, so until then a slip can be undone. */
  let binned = false;
  panel.closed.addEventListener("abort", () => {
    if (!binned) return;
    forgetHouse(house);
    if (!desk.left.aborted) desk.go("#/build");
  });
  function bin() {
    binned = !binned;
    panel.draw();
  }
  function lookInside() {
    keepHouse({ ...house, hidden: false });
    desk.go(`#/build/${house.id}`);
  }
  return () =>
    section(
      "build.this_house",
      buttonRow(
        namedButton(binned ? "build.keep" : "build.delete", binned ? "icon-take-back" : "icon-trash", bin, {
          "data-key": "build.delete",
        }),
        house.hidden && !binned && namedButton("build.look_inside", "icon-eye", lookInside),
      ),
      binned && note("saved.binned"),
    );
}

/**
 * Each part is made once, when the dialog opens, and returns what draws it.
 * @param house The one on the screen.
 */
export const houseControls =
  (desk: Desk, house?: House): Extras =>
  (panel) => {
    const own = house?.walls.some(Boolean)
      ? [sending(desk, house, panel), thisHouse(desk, house, panel)]
      : [];
    const parts = [...own, receiving(desk)];
    return () => parts.map((draw) => draw());
  };
