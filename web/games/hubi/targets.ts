// What may be tapped in the house, and the hand that points at it.

import { svg } from "lit-html";
import type { Attributes } from "../../ui/render";
import { type Box, FINGER, type Sprite } from "../../ui/sprite";
import { label } from "../../ui/words";
import { type Facts, hasKeyChip } from "./facts";
import { type Grid, type Point, roomsToward, shifted, WAYS } from "./grid";
import { arrow, bubble } from "./house/signs";
import { drawn, pictured, SHELF, type Thing } from "./house/things";
import { wayLabel } from "./words";

/** Pixels: the bottom edge of the screen, which takes no move. */
const WRIST = 24;

/** Makes an element a button. */
export type Control = Pick<Sprite, "control" | "tapped">;

/** What the board asks of the children just now. */
export interface Offer {
  /** The lines that tell it, where it is no move. */
  task?: string[];
  things(grid: Grid, facts: Facts): Thing[];
  /** The large button. With a `symbol` it shows that and a `badge`, in place of the piece's own picture. */
  button?(facts: Facts): Control & { symbol?: string; badge?: string };
}

export const NO_OFFER: Offer = { things: () => [] };

/** An invisible place to tap. */
export function area(id: string, { x, y, width, height }: Box, control: Control, kind = "area"): Thing {
  return {
    id,
    layer: "targets",
    x: x + width / 2,
    y: y + height / 2,
    size: width,
    height,
    look: [],
    kind,
    ...control,
  };
}

const square = ({ x, y }: Point, size: number) => ({
  x: x - size / 2,
  y: y - size / 2,
  width: size,
  height: size,
});

/** A room's box, with the wall through which a piece would enter it. */
function withWall({ x, y, width, height }: Box, direction: string) {
  const [across, down] = [WAYS[direction].x * 12, WAYS[direction].y * 12];
  return {
    x: x - Math.max(0, across),
    y: y - Math.max(0, down),
    width: width + Math.abs(across),
    height: height + Math.abs(down),
  };
}

/** Ends a box above the bottom edge of the screen, where wrists rest. */
export function aboveWrists({ height, scale, frame, atBottom }: Grid, box: Box) {
  const lowest = Math.min(height, frame.y + frame.height - (atBottom ? WRIST / scale : 0));
  return { ...box, height: Math.min(box.height, lowest - box.y) };
}

/** A hand beside a point, and never over it. It comes from below, or from the right. */
export function hand({ x, y }: Point, pointsAt: string, { fromRight = false } = {}): Thing {
  const spot = fromRight ? { x: x + 32, y: y - 2, turn: -90 } : { x: x + 4, y: y + 30 };
  return {
    ...pictured("hand", "hand", { ...spot, size: 44 }, "icon-hand"),
    kind: "points",
    attributes: { "data-points-at": pointsAt },
  };
}

/** A dotted frame inside a room. */
export function ring(grid: Grid, room: number): Thing {
  const frame = (kind: string) =>
    svg`<rect class=${kind} x=${9 - grid.w / 2} y=${9 - grid.h / 2} width=${grid.w - 18} height=${grid.h - 18} rx="16" />`;
  const spot = { ...grid.middle(room), size: 100 };
  return {
    ...drawn(`ring ${room}`, "floor", spot, [frame("hubi-ring-edge"), frame("hubi-ring")]),
    attributes: { "data-place": room },
  };
}

interface Manner {
  listening?: boolean;
  /** Rooms to ring, and an action to point at. */
  hint?: { places?: number[]; action?: string };
  /** Takes the tap, so that the page sends nothing. */
  practice?: () => void;
}

/** The actions of the piece to move. */
export function moveOffer(actions: string[], { listening, hint = {}, practice }: Manner): Offer {
  function control(action: string, name: string): Control {
    const sends: Attributes = practice
      ? { "data-practice": action, "data-say": "" }
      : { "data-action": action };
    return { control: { "aria-label": name, ...sends }, tapped: practice };
  }

  function help({ may_bring_tip, residents, pieces, to_move }: Facts) {
    const resident = label(`hubi.resident.${residents[pieces[to_move ?? ""]]}`);
    return control("help", may_bring_tip ? label("hubi.ask", { resident }) : label("hubi.stay"));
  }

  function* way(grid: Grid, facts: Facts, room: number, direction: string) {
    const rooms = roomsToward(grid.plan, room, direction);
    const wall = grid.middle(...rooms);
    const open = facts.open_ways.includes(direction);
    const finger = FINGER / grid.scale;
    // A child who means the door taps the door. Behind a wall that is known to stop it, the room is no move.
    const box = open
      ? withWall(grid.box(rooms[1]), direction)
      : square(shifted(wall, direction, finger / 2 - 22), finger);
    if (open) yield arrow(grid, facts, direction);
    yield area(
      `way ${direction}`,
      aboveWrists(grid, box),
      control(direction, wayLabel(facts, room, direction)),
    );
    if (hint.action !== direction) return;
    const at = shifted(wall, direction, hasKeyChip(facts, rooms) ? 34 : 10);
    yield hand(at, direction, { fromRight: WAYS[direction].y !== 0 });
  }

  function* resident(grid: Grid, facts: Facts, room: number) {
    const spot = grid.spot(room, SHELF);
    const wide = Math.max(FINGER / grid.scale, spot.size * 1.2);
    // It grows toward the room's corner, away from the piece.
    const back = (wide - spot.size * 1.2) * 0.35;
    const box = square({ x: Math.max(spot.x - back, grid.frame.x + wide / 2), y: spot.y - back }, wide);
    const target = area("ask", box, help(facts), "area round-area");
    yield bubble(spot);
    // It lies under the pieces, so that a tap on one never asks.
    yield listening ? target : { ...target, layer: "residents" as const };
    if (hint.action === "help") yield hand(spot, "help");
  }

  /** A finger finds the rooms that speak; the keyboard has its fixed keys instead. */
  function speaking(grid: Grid, room: number) {
    const control = { "data-ask": `room ${room}`, "aria-hidden": true, tabindex: -1 };
    return area(`room ${room}`, aboveWrists(grid, grid.box(room)), { control });
  }

  const helps = actions.includes("help");
  return {
    things(grid, facts) {
      const room = facts.pieces[facts.to_move ?? ""];
      const ways = actions.filter((action) => action in WAYS);
      return [
        ...(hint.places ?? []).map((place) => ring(grid, place)),
        ...(listening ? grid.rooms : []).map((at) => speaking(grid, at)),
        ...ways.flatMap((direction) => [...way(grid, facts, room, direction)]),
        ...(helps && facts.may_bring_tip ? resident(grid, facts, room) : []),
      ];
    },
    button(facts) {
      const pointed = hint.action === "help" && !facts.may_bring_tip;
      const { control, tapped } = helps ? help(facts) : ({} as Control);
      return { control: control && { ...control, "data-points-at": pointed && "help" }, tapped };
    },
  };
}
