// What may be tapped in the house, and the hand that points at it.

import type { Stage } from "../../types";
import type { Attributes } from "../../ui/draw";
import { html, picture, svg } from "../../ui/draw";
import type { Facts } from "./facts";
import type { Grid, Point } from "./grid";
import { ROOMS, roomsToward, shifted, WAYS } from "./grid";
import type { HelpButton } from "./help-button";
import type { Box, House } from "./house/live";
import { laidAt } from "./house/live";
import { arrow, bubble } from "./house/signs";
import type { Thing } from "./house/things";
import { pictured } from "./house/things";
import { wayLabel } from "./words";

/** Pixels: the least that a finger can hit. */
const FINGER = 49;
/** Pixels: the bottom edge of the board that takes no move. */
const WRIST = 24;

/** An invisible place to tap. */
export const area = (box: Box, attributes: Attributes) => laidAt(html("div", attributes), box);

const square = ({ x, y }: Point, size: number) => ({
  x: x - size / 2,
  y: y - size / 2,
  width: size,
  height: size,
});

export class Targets {
  stage: Stage;
  house: House;
  button: HelpButton;
  /** Where a hand points for each action that has a place in the house. */
  #points: Map<string, Point> = new Map();
  #layOut = () => {};
  #buttonHand = html("div", { class: "hubi-hand", "data-points-at": "help" }, picture("icon-hand"));

  constructor(stage: Stage, house: House, button: HelpButton) {
    this.stage = stage;
    this.house = house;
    this.button = button;
    house.element.addEventListener("reshaped", () => this.#layOut());
  }

  /** @param practice Makes targets that the page sends nothing for. */
  offer(facts: Facts, actions: string[], practice: boolean = false) {
    const { stage, house } = this;
    const piece = facts.to_move ?? "";
    const room = facts.pieces[piece];
    const role = (action: string, label: string) => ({
      role: "button",
      tabindex: 0,
      "aria-label": label,
      ...(practice ? { "data-practice": action, "data-say": "" } : { "data-action": action }),
    });
    const ways = actions.filter((action) => action in WAYS);
    const open = ways.filter((direction) => facts.open_ways.includes(direction));
    const helps = actions.includes("help");
    const asks = helps && facts.may_bring_tip;
    const help = () => {
      const resident = stage.label(`hubi.resident.${facts.residents[room]}`);
      return role("help", asks ? stage.label("hubi.ask", { resident }) : stage.label("hubi.stay"));
    };
    const resident = () => house.figure(`resident ${room}`)?.spot ?? { x: 0, y: 0, size: 0 };

    this.point([]);
    if (practice) this.button.draw(facts);
    this.button.offer(helps ? help() : {});
    house.show("offers", (grid) => [
      ...open.map((direction) => arrow(grid, facts, direction)),
      ...(asks ? [bubble(resident())] : []),
    ]);
    this.lay((grid) => {
      const finger = FINGER / grid.scale;
      // A finger finds the rooms that speak; the keyboard has its fixed keys instead.
      const speaking = stage.listening() ? ROOMS : [];
      const areas = speaking.map((at) =>
        area(this.#onScreen(grid.box(at)), { "data-ask": `room ${at}`, "aria-hidden": true }),
      );
      this.#points.clear();
      for (const direction of ways) {
        const rooms = roomsToward(room, direction);
        const wall = grid.middle(...rooms);
        // A child who means the door taps the door. Behind a wall that is known to stop it, the room is no move.
        const box = open.includes(direction)
          ? withWall(grid.box(rooms[1]), direction)
          : square(shifted(wall, direction, finger / 2 - 22), finger);
        areas.push(area(this.#onScreen(box), role(direction, wayLabel(stage, facts, room, direction))));
        this.#points.set(direction, open.includes(direction) ? shifted(wall, direction, 26) : wall);
      }
      if (asks) {
        const { x, y, size } = resident();
        const wide = Math.max(finger, size * 1.3);
        // It grows toward the room's corner, away from the piece.
        const back = (wide - size * 1.2) * 0.35;
        const box = square({ x: Math.max(x - back, grid.frame.x + wide / 2), y: y - back }, wide);
        areas.push(area(box, { ...help(), class: stage.listening() ? null : "house-round" }));
        this.#points.set("help", { x, y });
      }
      return areas;
    });
  }

  /** Ends a box above the bottom edge of the screen, where wrists rest. */
  #onScreen(box: Box) {
    const { height, scale, frame } = this.house.grid;
    const lowest = Math.min(height, frame.y + frame.height - WRIST / scale);
    return { ...box, height: Math.min(box.height, lowest - box.y) };
  }

  /** Lays out places to tap, now and whenever the rooms change shape. */
  lay(areas: (grid: Grid) => Element[]) {
    this.#layOut = () => this.house.targets.replaceChildren(...areas(this.house.grid));
    this.#layOut();
  }

  /** Rings some rooms, and puts a hand on an action's target. */
  point(places: number[], action: string = "") {
    this.#buttonHand.remove();
    if (action === "help" && !this.#points.has(action)) this.button.element.append(this.#buttonHand);
    this.house.show("hint", (grid) => {
      const frame = { x: 9 - grid.w / 2, y: 9 - grid.h / 2, width: grid.w - 18, height: grid.h - 18, rx: 16 };
      const things: Thing[] = places.map((room) => ({
        name: `ring ${room}`,
        layer: "floor",
        spot: { ...grid.middle(room), size: 100 },
        look: "",
        draw: () => [
          svg("rect", { ...frame, class: "hubi-ring-edge" }),
          svg("rect", { ...frame, class: "hubi-ring" }),
        ],
        marks: { "data-place": room },
      }));
      const at = this.#points.get(action);
      if (!at) return things;
      const hand = pictured("hand", "signs", { x: at.x + 6, y: at.y + 24, size: 48 }, "icon-hand");
      return [...things, { ...hand, marks: { class: "house-figure hubi-hand", "data-points-at": action } }];
    });
  }
}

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
