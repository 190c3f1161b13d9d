// The house in words, for a screen reader.

import { sleeps, wallBetween, wallsOfKind } from "./facts";
import { beside, cellOf, WAYS } from "./grid";

export type View = import("../../wire").HubiView;
export type Labels = Pick<import("../../types").Stage, "label">;

export function roomLabel(stage: Labels, view: View, room: number) {
  const { column, row } = cellOf(room);
  const resident = stage.label(`hubi.resident.${view.residents[room]}`);
  return stage.label("hubi.room", { resident, row: row + 1, column: column + 1 });
}

export function wayLabel(stage: Labels, view: View, room: number, direction: string) {
  const next = beside(room, direction) as number;
  return stage.label("hubi.way", {
    direction: stage.label(`hubi.direction.${direction}`),
    wall: stage.label(`hubi.wall.${wallBetween(view, [room, next])?.wall ?? "unknown"}`),
    room: roomLabel(stage, view, next),
  });
}

/** All that is drawn, with what matters to the next move first. */
export function describeHouse(stage: Labels, view: View, name: (piece: string) => string) {
  const room = (number: number) => roomLabel(stage, view, number);
  const say = (key: string, values = {}) => stage.label(`hubi.say.${key}`, values);
  const between = (thing: string, [a, b]: number[]) =>
    say("between", { thing, first: room(a), second: room(b) });
  const { level, midnight } = view.options;
  const here = view.to_move === null ? null : view.pieces[view.to_move];
  const ways = (from: number) =>
    Object.keys(WAYS)
      .filter((direction) => beside(from, direction) !== null)
      .map((direction) => `${wayLabel(stage, view, from, direction)}.`);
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
    ...view.chips.key.map((rooms) => between(stage.label("hubi.key"), rooms)),
    say("doors", { opened: wallsOfKind(view, "open door").length, level }),
    ...(midnight === null || here === null ? [] : [say("midnight", { turns: midnight - view.turn + 1 })]),
    ...view.spent.filter((at) => sleeps(view, at)).map((at) => say("spent", { room: room(at) })),
    ...view.walls.map(({ rooms, wall }) => between(stage.label(`hubi.wall.${wall}`), rooms)),
  ];
}
