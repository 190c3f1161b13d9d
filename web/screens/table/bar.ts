// The bar at a table. It has four buttons at most: home, one that depends on the moment, sound, and the grown-ups'.

import { canSkip, seatToMove, takesPart } from "../../table/state";
import { gate } from "../../ui/gate";
import { grownUpsButton } from "../../ui/grown-ups";
import { settings } from "../../ui/settings";
import { soundButtons } from "../../ui/sound-buttons";
import { iconButton } from "../../ui/widgets";
import { go } from "../frame";
import { tableControls } from "./controls";
import { choosePieces, confirmLeaving } from "./dialogs";
import type { Play } from "./play";

/** Which button has the second place, and whether it has nothing to do at present. */
function second({ director: { state, parts }, standIn }: Play): [keyof typeof SECOND | null, boolean] {
  const { shown } = state;
  if (canSkip(state)) return ["skip", false];
  if (standIn?.followsGame) return ["takeBack", !shown.take_back];
  if (!takesPart(shown)) return ["join", false];
  return [parts.driver.hint && settings.hints && !shown.over ? "hint" : null, !seatToMove(shown)?.mine];
}

const SECOND = {
  skip: (play) => iconButton("page.skip", "icon-skip", () => play.director.presenter.skip()),
  hint: (play) => iconButton("page.hint", "icon-hint", () => play.hint()),
  join: (play) =>
    iconButton("table.choose_pieces", "icon-hand", () => choosePieces(play), {
      "data-line": "page.pick_yours",
    }),
  takeBack(play) {
    const tapped = () => second(play)[1] || gate(() => play.director.command("take back"));
    return iconButton("table.take_back", "icon-take-back", tapped, { "data-line": "table.about.take_back" });
  },
} satisfies Record<string, (play: Play) => HTMLElement>;

/**
 * Fills the bar, and returns what keeps its second button up to date.
 * The others stay, since a finger on a button loses its tap if that is replaced.
 */
export function fillBar(bar: HTMLElement, play: Play) {
  function leave() {
    const { over, kind } = play.update;
    if (over || (play.standIn && !play.standIn.followsGame)) go("#/");
    else confirmLeaving(kind);
  }
  const home = iconButton("page.home", "icon-home", leave);
  const grownUps = grownUpsButton((panel) => tableControls(play, panel));
  bar.replaceChildren(home, soundButtons(), grownUps);

  let present: { name: string | null; element?: HTMLElement } = { name: null };
  return () => {
    const [name, idle] = second(play);
    if (name !== present.name) {
      present.element?.remove();
      present = { name, element: name ? SECOND[name](play) : undefined };
      if (present.element) home.after(present.element);
    }
    // Not `disabled`, which would throw the focus away.
    if (present.element?.getAttribute("aria-disabled") !== String(idle))
      present.element?.setAttribute("aria-disabled", String(idle));
  };
}
