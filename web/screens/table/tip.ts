// The standing tip: a card of large pictures under the caption, which stays until it is out of date.

import { reply } from "../../sound/speech";
import type { Tip } from "../../types";
import { setStandingPictures } from "../../ui/caption";
import { html, picture } from "../../ui/draw";
import { button, redraw } from "../../ui/widgets";
import { label } from "../../ui/words";

export function tipCard(left: AbortSignal) {
  const element = html("div", { class: "tip" });
  let drawn = "";
  left.addEventListener("abort", () => setStandingPictures([]));

  function show(tip: Tip | null) {
    const name = tip?.say.map((key) => label(key)).join(" ") || label("table.tip");
    const look = JSON.stringify([tip, name]);
    if (look === drawn || left.aborted) return;
    drawn = look;
    setStandingPictures(tip?.pictures.flat() ?? []);
    if (!tip) return redraw(element);
    const groups = tip.pictures.map((group) => html("span", {}, group.map(picture)));
    const attributes = { "data-tip": true, "aria-label": name };
    redraw(
      element,
      button("table.tip", () => reply(tip.say), attributes, groups),
    );
  }
  return { element, show };
}
