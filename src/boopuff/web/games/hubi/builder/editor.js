// Building a house: walls go from the tray into its slots, and the rules say at once what is unfair.

/** @import { Desk } from "../../../types" */
/** @import { House } from "./houses.js" */
/** @import { HubiBoxContents } from "../../../wire" */
/** @import { Verdict } from "./judge.js" */
import { html } from "../../../draw.js";
import { problem } from "../../../page/notices.js";
import { button, iconButton, namedButton } from "../../../page/widgets.js";
import { label } from "../../../page/words.js";
import { effect } from "../../../sound/audio.js";
import { reply } from "../../../sound/speech.js";
import { wallArt } from "../facts.js";
import { cellOf, isUpright, SLOTS } from "../grid.js";
import { backButton } from "./gallery.js";
import { houseControls } from "./grown-ups.js";
import { forgetHouse, keepHouse } from "./houses.js";
import { ask, lineFor } from "./judge.js";
import { openHouse } from "./pictures.js";
import { secretScreen } from "./secret.js";
import { teamButton } from "./team.js";
import { tray } from "./tray.js";

/**
 * The house, with a button on each slot.
 * @param {House} house
 * @param {Parameters<typeof openHouse>[1]} how
 * @param {(slot: number) => void} tapped
 */
function plan(house, how, tapped) {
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

/**
 * What is new about a verdict, as a line.
 * @param {Verdict} before
 * @param {Verdict} now
 */
function news(before, now) {
  if (now.problem) return now.problem.message === before.problem?.message ? null : lineFor(now.problem);
  if (now.house) return before.house ? null : "build.ready";
  return before.problem && "build.mended";
}

/**
 * @param {Desk} desk
 * @param {House} house
 * @param {HubiBoxContents} box
 */
export function editorScreen(desk, house, box) {
  const { backend } = desk;
  /** The walls before each step. @type {House["walls"][]} */
  const steps = [];
  let picked = "door";
  /** @type {Verdict} */
  let verdict = { problem: null, walls: house.walls, house: null };
  /** The newest question to the rules. @type {Promise<Verdict>} */
  let judging;

  const left = (/** @type {string} */ wall) =>
    box.walls[wall] - house.walls.filter((it) => it === wall).length;

  /** @param {boolean} [quiet] */
  async function judge(quiet = false) {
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

  /** @param {House["walls"]} walls */
  function build(walls) {
    steps.push(house.walls);
    house.walls = walls;
    changed();
  }

  /**
   * @param {string | null} wall
   * @param {number} slot
   */
  function put(wall, slot) {
    if (wall === house.walls[slot]) return;
    if (wall && left(wall) <= 0) return void reply(["build.none_left"]);
    effect(wall ? "drop" : "rustle");
    build(house.walls.map((old, at) => (at === slot ? wall : old)));
  }

  /** @param {string} wall */
  function pick(wall) {
    picked = wall;
    effect("tap");
    reply([left(wall) > 0 ? `build.wall.${wallArt(wall)}` : "build.none_left"]);
    draw();
  }

  /** @type {(wall: string, slot: number) => void} */
  const drop = (wall, slot) => {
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
