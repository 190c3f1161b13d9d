// Building a house: walls go from the tray into its slots, and the rules say at once what is unfair.

import { effect } from "../../../sound/audio";
import { reply } from "../../../sound/speech";
import type { Desk } from "../../../types";
import { html } from "../../../ui/draw";
import { problem } from "../../../ui/notices";
import { button, iconButton, namedButton } from "../../../ui/widgets";
import { label } from "../../../ui/words";
import type { HubiBoxContents } from "../../../wire";
import { wallArt } from "../facts";
import { cellOf, isUpright, SLOTS } from "../grid";
import { backButton } from "./gallery";
import { houseControls } from "./grown-ups";
import type { House } from "./houses";
import { forgetHouse, keepHouse } from "./houses";
import type { Verdict } from "./judge";
import { ask, lineFor } from "./judge";
import { openHouse } from "./pictures";
import { secretScreen } from "./secret";
import { teamButton } from "./team";
import { tray } from "./tray";

/** The house, with a button on each slot. */
function plan(house: House, how: Parameters<typeof openHouse>[1], tapped: (slot: number) => void) {
  const { drawing, grid } = openHouse(house, { ...how, roof: false });
  const frame = drawing.viewBox.baseVal;
  const slots = SLOTS.map((rooms, slot) => {
    const [wall, { row, column }] = [house.walls[slot], cellOf(rooms[0])];
    const name = label(`build.slot.${isUpright(rooms) ? "upright" : "level"}`, {
      row: row + 1,
      column: column + 1,
      wall: label(wall ? `hubi.wall.${wall}` : "build.name.empty"),
    });
    const target = button(`build.slot.${slot}`, () => tapped(slot), {
      class: "slot",
      "aria-label": name,
      "data-wall": wall,
      "data-line": `build.wall.${wall ? wallArt(wall) : "empty"}`,
    });
    const { x, y } = grid.middle(...rooms);
    target.style.left = `${(100 * (x - frame.x)) / frame.width}%`;
    target.style.top = `${(100 * (y - frame.y)) / frame.height}%`;
    return target;
  });
  const named = { class: "plan", role: "group", "aria-label": label("build.plan") };
  return html("div", { class: "plot" }, html("div", named, drawing, slots));
}

/** What is new about a verdict, as a line. */
function news(before: Verdict, now: Verdict) {
  if (now.problem) return now.problem.message === before.problem?.message ? null : lineFor(now.problem);
  if (now.house) return before.house ? null : "build.ready";
  return before.problem && "build.mended";
}

export function editorScreen(desk: Desk, house: House, box: HubiBoxContents) {
  const { backend } = desk;
  /** The walls before each step. */
  const steps: House["walls"][] = [];
  let picked = "door";
  let verdict: Verdict = { problem: null, walls: house.walls, house: null };
  /** The newest question to the rules. */
  let judging: Promise<Verdict>;

  const left = (wall: string) => box.walls[wall] - house.walls.filter((it) => it === wall).length;

  async function judge(quiet: boolean = false) {
    const asked = ask(backend, "judge", house);
    judging = asked;
    const now = await asked;
    if (asked !== judging || !isShown()) return;
    const line = news(verdict, now);
    verdict = now;
    showTrouble(now.problem && lineFor(now.problem) === "page.trouble" && problem(now.problem));
    draw();
    if (line && !(quiet && now.house)) reply([line]);
  }

  function changed() {
    if (house.walls.some(Boolean)) keepHouse(house);
    else forgetHouse(house);
    history.replaceState(null, "", `#/build/${house.id}`);
    draw();
    judge();
  }

  function build(walls: House["walls"]) {
    steps.push(house.walls);
    house.walls = walls;
    changed();
  }

  function put(wall: string | null, slot: number) {
    if (wall === house.walls[slot]) return;
    if (wall && left(wall) <= 0) return void reply(["build.none_left"]);
    effect(wall ? "drop" : "rustle");
    build(house.walls.map((old, at) => (at === slot ? wall : old)));
  }

  function pick(wall: string) {
    picked = wall;
    effect("tap");
    reply([left(wall) > 0 ? `build.wall.${wallArt(wall)}` : "build.none_left"]);
    draw();
  }

  const drop: (wall: string, slot: number) => void = (wall, slot) => {
    picked = wall;
    put(wall, slot);
  };

  function undo() {
    house.walls = steps.pop() ?? house.walls;
    effect("rustle");
    changed();
  }

  async function wand() {
    const before = house.walls;
    const { walls, problem } = await ask(backend, "fill", house);
    if (house.walls !== before || !isShown()) return;
    if (problem || !walls) return void reply([problem ? lineFor(problem) : "page.trouble"]);
    if (!before.includes(null)) return void reply(["build.ready"]);
    effect("harp");
    build(walls);
  }

  async function hide() {
    const before = house.walls;
    const now = await ask(backend, "judge", house);
    if (house.walls !== before || !isShown()) return;
    if (!now.house) return void reply([now.problem ? lineFor(now.problem) : "build.gaps"]);
    Object.assign(house, { hidden: true, tables: [] });
    keepHouse(house);
    effect("creak");
    secretScreen(desk, house, "build.hand_over");
  }

  const { draw, showTrouble, isShown } = desk.frame({
    name: "builder",
    title: "title.build",
    greeting: "build.begin",
    corner: backButton(desk),
    middle: () => teamButton(desk, house, changed),
    extras: houseControls(desk, house),
    content: () => [
      tray(Object.fromEntries(Object.keys(box.walls).map((wall) => [wall, left(wall)])), picked, {
        pick,
        drop,
      }),
      // A second tap with the same wall takes it out again.
      plan(house, { corners: box.corners, problem: verdict.problem }, (slot) =>
        put(house.walls[slot] === picked ? null : picked, slot),
      ),
    ],
    action: () =>
      html(
        "div",
        { "data-ready": Boolean(verdict.house) },
        iconButton("build.undo", "icon-take-back", undo, { disabled: !steps.length }),
        namedButton("build.hide_it", "build-shut", hide, { class: "named go", "data-line": "build.hide" }),
        iconButton("build.wand", "icon-wand", wand),
      ),
  });
  judge(true);
}
