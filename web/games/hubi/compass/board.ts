// The compass, for playing beside the real board.

import "./board.css";
import { html } from "lit-html";
import type { Effect } from "../../../sound/effects";
import type { Board, Stage } from "../../../types";
import { draw } from "../../../ui/render";
import { label } from "../../../ui/words";
import type { CompassUpdate } from "../../../wire";
import { box } from "../box";
import { receiving } from "../builder/receiving";
import { ARROW_KEYS } from "../grid";
import { HOUSE_SPRITES } from "../house/picture";
import { Speakers } from "../speakers";
import { describeHouse } from "../words";
import { dial } from "./dial";
import { watchHold } from "./hold";
import { createTools } from "./tools";
import { inWindow } from "./window";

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
  /** The piece whose position was asked for, until something else happens. */
  let sought: string | undefined;
  /** What the voice is telling of, which may not be shown yet. */
  let told: CompassUpdate | undefined;
  const speakers = new Speakers();
  const closed = new AbortController();
  const tools = createTools(stage, () => shown);
  const presses = {
    seconds: () => shown.view.compass.long_press,
    short: () => stage.act("press help"),
    long: () => stage.act("hold help"),
  };
  const hold = watchHold(presses, closed.signal);

  function show(update: CompassUpdate) {
    const { view, board_facts, scenes } = update;
    // Switched off, the device itself says nothing, and nobody would know how to begin.
    const off = view.compass.stage === "off";
    if (!shown) stage.say(off ? ["compass.setup.lay", "compass.setup.switch"] : board_facts.wall_lines);
    shown = told = update;
    if (scenes.length)
      [sought] = scenes.flatMap(({ event }) => (event.type === "position" ? event.piece : []));
    draw();
  }

  function view() {
    const face = shown.view.compass;
    const covered = Boolean(tools.openSheet());
    return html`<div class="compass" data-stage=${face.stage} ?data-asleep=${face.asleep} @keydown=${tools.keyDown}>
      <div class="compass-device">
        <div class="compass-window" ?inert=${covered}>${inWindow(shown, sought)}</div>
        ${tools.view(dial(face, hold, covered))}
      </div>
    </div>`;
  }

  return {
    keys: KEYS,
    view,
    show,
    controls: (backend) => receiving(backend, "compass"),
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
      const name = (piece: string) => label(`compass.piece.${piece}`);
      const state = label(`compass.stage.${face.asleep ? "asleep" : face.stage}`, {
        level: face.switch,
      });
      if ("pieces" in view) return [state, ...describeHouse({ ...view, plan: box().plan })];
      return [state, ...face.registered.map((piece) => label("compass.registered", { piece: name(piece) }))];
    },
    close: () => closed.abort(),
  };
}
