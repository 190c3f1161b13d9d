// The compass, for playing beside the real board.

import type { Board, Effect, Stage } from "../../../types";
import { html, set } from "../../../ui/draw";
import type { CompassUpdate } from "../../../wire";
import { ARROW_KEYS } from "../grid";
import { HOUSE_SPRITES } from "../house/picture";
import { Speakers } from "../speakers";
import { describeHouse } from "../words";
import { Dial } from "./dial";
import { watchHold } from "./hold";
import { Tools } from "./tools";
import { drawWindow } from "./window";
import "./board.css";

export const sprites = HOUSE_SPRITES;

/** H is help, which is timed and so not listed. L is its long press, for those who cannot hold a key. */
const KEYS = {
  ...Object.fromEntries(Object.entries(ARROW_KEYS).map(([key, way]) => [key, { action: `press ${way}` }])),
  g: { action: "press green" },
  r: { action: "press red" },
  y: { action: "press yellow" },
  b: { action: "press blue" },
  l: { action: "hold help" },
};

const EFFECTS: Record<string, Effect> = {
  registered: "click",
  outer_wall: "bump",
  repeat: "harp",
  door_opened: "creak",
  door_tip: "chip",
  hubi_tip: "chip",
  hubi_woke: "howl",
  hubi_moved: "wind",
  hubi_found: "howl",
  hubi_caught: "fanfare",
  dusk: "bell",
  midnight: "bell",
};

export function createBoard(stage: Stage): Board<CompassUpdate> {
  /** The last update, from the first `show` on. */
  let shown: CompassUpdate;
  /** What the window was drawn from. */
  let inWindow = "";
  /** The piece whose position was asked for, until something else happens. */
  let sought: string | null = null;
  /** What the voice is telling of, which may not be shown yet. */
  let told: CompassUpdate | undefined;
  const speakers = new Speakers();
  const closed = new AbortController();

  const dial = new Dial(stage);
  const pane = html("div", { class: "compass-window" });
  const tools = new Tools(stage, [dial.element, pane]);
  const device = html(
    "div",
    { class: "compass-device" },
    tools.sheet,
    pane,
    tools.switch,
    dial.element,
    tools.element,
  );
  const compass = html("div", { class: "compass" }, device);
  stage.root.replaceChildren(compass);
  const presses = {
    seconds: () => shown.view.compass.long_press,
    short: () => stage.act("press help"),
    long: () => stage.act("hold help"),
  };
  watchHold(dial.help, presses, closed.signal);

  function show(update: CompassUpdate) {
    const { view, board_facts, scenes } = update;
    const face = view.compass;
    // Switched off, the device itself says nothing, and nobody would know how to begin.
    if (!shown && face.stage === "off") stage.say(["compass.setup.lay", "compass.setup.switch"]);
    else if (!shown) stage.say(board_facts.wall_lines);
    shown = told = update;
    if (scenes.length)
      sought = scenes.flatMap(({ event }) => (event.type === "position" ? event.piece : []))[0] ?? null;
    set(compass, { "data-stage": face.stage, "data-asleep": face.asleep });
    const look = JSON.stringify([{ ...view, compass: { ...face, speaking: null } }, board_facts, sought]);
    if (look !== inWindow) pane.replaceChildren(...drawWindow(update, sought));
    inWindow = look;
    dial.show(face);
    tools.show(update);
  }

  return {
    keys: KEYS,
    show,
    cue(event, lines, update) {
      told = update;
      for (const each of event.type === "repeat" ? event.events : [event]) speakers.follow(each);
      return lines;
    },
    portrait: (line, voice) =>
      told && "pieces" in told.view
        ? speakers.portrait({ ...told.view, tip: told.board_facts.tip }, line, voice)
        : undefined,
    // Lamps and pictures never wait for the voice, since a press may cut it short.
    async play(event, update) {
      if (update !== shown) show(update);
      const effect = event.type === "move" ? (event.passed ? "step" : "bump") : EFFECTS[event.type];
      if (effect) stage.effect(effect);
    },
    // Its buttons work at all times, as the device's do.
    offer() {},
    describe({ view }) {
      const face = view.compass;
      const name = (piece: string) => stage.label(`compass.piece.${piece}`);
      const state = stage.label(`compass.stage.${face.asleep ? "asleep" : face.stage}`, {
        level: face.switch,
      });
      if ("pieces" in view) return [state, ...describeHouse(stage, view, name)];
      return [
        state,
        ...face.registered.map((piece) => stage.label("compass.registered", { piece: name(piece) })),
      ];
    },
    close() {
      closed.abort();
    },
  };
}
