// The house in words, for a screen reader.

import { label, pieceName } from "../../ui/words";
import type { HubiFloorPlan, HubiView } from "../../wire";
import { sleeps, wallBetween, wallsOfKind } from "./facts";
import { cellOf, WAYS } from "./grid";

type Placed = HubiView & { plan: HubiFloorPlan };

export function roomLabel(view: Placed, room: number) {
  const { column, row } = cellOf(view.plan, room);
  const resident = label(`hubi.resident.${view.residents[room]}`);
  return label("hubi.room", { resident, row: row + 1, column: column + 1 });
}

export function wayLabel(view: Placed, room: number, direction: string) {
  const next = view.plan.exits[room][direction];
  return label("hubi.way", {
    direction: label(`hubi.direction.${direction}`),
    wall: label(`hubi.wall.${wallBetween(view, [room, next])?.wall ?? "unknown"}`),
    room: roomLabel(view, next),
  });
}

/** All that is drawn, with what matters to the next move first. */
export function describeHouse(view: Placed) {
  const name = (piece: string) => pieceName("hubi", piece);
  const room = (number: number) => roomLabel(view, number);
  const say = (key: string, values = {}) => label(`hubi.say.${key}`, values);
  const between = (thing: string, [a, b]: number[]) =>
    say("between", { thing, first: room(a), second: room(b) });
  const { level, midnight } = view.options;
  const here = view.to_move === null ? null : view.pieces[view.to_move];
  const ways = (from: number) =>
    Object.keys(WAYS)
      .filter((direction) => direction in view.plan.exits[from])
      .map((direction) => `${wayLabel(view, from, direction)}.`);
  return [
    ...(view.to_move === null ? [] : [say("turn", { piece: name(view.to_move) })]),
    ...Object.entries(view.pieces).map(([piece, at]) =>
      say("stands", { piece: name(piece), room: room(at) }),
    ),
    ...(here === null ? [] : ways(here)),
    view.hubi_seen === null
      ? say(view.hubi_awake ? "hiding" : "asleep")
      : say("stands", { piece: "Hubi", room: room(view.hubi_seen) }),
    ...view.chips.ghost.filter((at) => at !== view.hubi_seen).map((at) => say("ghost", { room: room(at) })),
    ...view.chips.key.map((rooms) => between(label("hubi.key"), rooms)),
    say("doors", { opened: wallsOfKind(view, "open door").length, level }),
    ...(midnight === null || here === null ? [] : [say("midnight", { turns: midnight - view.turn + 1 })]),
    ...view.spent.filter((at) => sleeps(view, at)).map((at) => say("spent", { room: room(at) })),
    ...view.walls.map(({ rooms, wall }) => between(label(`hubi.wall.${wall}`), rooms)),
  ];
}
