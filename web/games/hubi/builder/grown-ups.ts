// Behind the gate: sending a house, receiving one, looking inside a hidden one, and deleting.

import { nothing } from "lit-html";
import type { Visit } from "../../../types";
import { namedButton } from "../../../ui/buttons";
import type { Dialog } from "../../../ui/dialog";
import { buttonRow, note, section, textToCopy } from "../../../ui/fields";
import { go } from "../../../ui/frame";
import type { Extras } from "../../../ui/grown-ups";
import { problem, refused } from "../../../ui/notices";
import { linkToScan } from "../../../ui/qr";
import { draw, type Template } from "../../../ui/render";
import { type House, judge } from "./houses";
import { receiving } from "./receiving";

function toScan(url: string) {
  // Closing the device's own sheet rejects, and needs no answer.
  const share = () => navigator.share({ url }).catch(() => {});
  const button = "share" in navigator ? namedButton("build.share", "icon-share", share) : nothing;
  return linkToScan(url, "build.qr", "build.link", button);
}

function sending({ backend }: Visit, house: House) {
  let parts: Template = () => nothing;
  async function prepare() {
    try {
      const code = (await judge(backend, house.body)).finished?.code;
      const link = code && (await backend.linkTo(`#/build/${code}`));
      parts = () =>
        code ? [link ? toScan(link) : nothing, textToCopy("build.code", code)] : note("build.unfinished");
    } catch (error) {
      parts = () => problem(error);
    }
    draw();
  }
  prepare();
  return () => section("build.send", parts());
}

function thisHouse(visit: Visit, house: House, dialog: Dialog, lookInside?: () => void) {
  /** It is deleted when the dialog closes, so until then a slip can be undone. */
  let binned = false;
  dialog.closed.addEventListener("abort", () => {
    const leave = () => visit.left.aborted || go("#/build/all");
    if (binned) visit.backend.items.delete("house", house.id).then(leave, refused);
  });
  function bin() {
    binned = !binned;
  }
  function look() {
    dialog.close();
    lookInside?.();
  }
  return () =>
    section(
      "build.this_house",
      buttonRow(
        namedButton(binned ? "build.keep" : "build.delete", binned ? "icon-take-back" : "icon-trash", bin, {
          "data-key": "build.delete",
        }),
        lookInside && !binned ? namedButton("build.look_inside", "icon-eye", look) : nothing,
      ),
      binned ? note("saved.binned") : nothing,
    );
}

/** @param shown The house on the screen. */
export const houseControls =
  (visit: Visit, shown?: () => House, lookInside?: () => void): Extras =>
  (dialog) => {
    const house = shown?.();
    const own = house?.body.walls.length
      ? [sending(visit, house), thisHouse(visit, house, dialog, lookInside)]
      : [];
    const parts = [...own, receiving(visit.backend, "build")];
    return { first: () => parts.map((part) => part()) };
  };
