// What lies beside the dial: the switch, bonus moves, and the sheets that a grown-up can call up.

import { html, nothing } from "lit-html";
import type { Stage } from "../../../types";
import { picture } from "../../../ui/art";
import { badge, iconButton } from "../../../ui/buttons";
import { type Attributes, drawNow, type Markup } from "../../../ui/render";
import { label } from "../../../ui/words";
import type { CompassUpdate } from "../../../wire";
import { box } from "../box";
import { wallArt, wallBetween } from "../facts";
import { layPicture, sketch } from "./sketch";
import { onTheBoard } from "./window";

type Variant = "bonus_moves" | "chips";

/** @param more With a `data-line` of null, no line says what it is. */
function tool(name: string, symbol: string, pressed: () => void, more: Attributes = {}) {
  const key = name.replace(" ", ".");
  const named = { class: "compass-tool", "data-tool": name, "data-line": `compass.about.${key}` };
  return iconButton(`compass.${key}`, symbol, pressed, { ...named, ...more });
}

const plainTool = (name: string, symbol: string, pressed: () => void) =>
  tool(name, symbol, pressed, { "data-line": null });

function focus(selector: string) {
  drawNow();
  document.querySelector<HTMLElement>(selector)?.focus();
}

const text = (key: string) => html`<p>${label(`compass.${key}`)}</p>`;
const row = (...parts: Markup[]) => html`<div class="compass-row">${parts}</div>`;

export function createTools(stage: Stage, update: () => CompassUpdate) {
  /** "house", "setup", or the action that waits for a yes. */
  let called: string | null = null;

  function game() {
    const { view } = update();
    return "pieces" in view ? view : null;
  }
  const running = () => (game()?.to_move ? game() : null);
  const openSheet = () => (called === "house" && !game() ? undefined : called?.split(" ")[0]);

  /** Opens a sheet, or shuts it if it is open. */
  function call(sheet: string) {
    if (sheet === called && openSheet()) return dismiss();
    called = sheet;
    focus('[data-tool="close"], [data-tool="play_on"]');
    if (sheet === "setup") stage.say(["compass.setup.lay"]);
  }

  function dismiss() {
    const opener = called;
    called = null;
    focus(`[data-tool="${opener}"]`);
  }

  function confirm() {
    if (called) stage.act(called);
    dismiss();
  }

  /** A running game keeps the variants that it began with. */
  function variant(name: Variant, symbol: string) {
    const on = (running()?.options ?? update().view.compass)[name];
    const toggle = () =>
      running() ? stage.say(["compass.not_now"]) : stage.act(`${name} ${on ? "off" : "on"}`);
    return tool(name, symbol, toggle, { "aria-pressed": on });
  }

  /** Sliding the switch ends a game, so in play it takes a second tap, in another place. */
  function position(level: number) {
    const { view, board_facts } = update();
    const [action, now, built] = [`switch ${level}`, level === view.compass.switch, board_facts.built_level];
    function slide() {
      if (now) return;
      if (running()) return call(action);
      called = null;
      stage.act(action);
    }
    const disabled = built !== null && level > 0 && level !== built;
    const button = tool(action, level ? `icon-level-${level}` : "icon-power", slide, {
      "aria-pressed": now,
      disabled,
    });
    return html`<div>${button}${level === built ? badge("icon-own-house") : nothing}</div>`;
  }

  function wholeHouse() {
    const [view, { reveal }] = [game(), update()];
    if (!view) return nothing;
    const walls = reveal?.walls.map((wall) => wallBetween(view, wall.rooms) ?? wall) ?? view.walls;
    return sketch({ ...onTheBoard(view, reveal ? reveal.hubi : view.hubi_seen), walls, mover: view.to_move });
  }

  function onSheet(name: string) {
    const close = plainTool("close", "icon-close", dismiss);
    if (name === "house") return [wholeHouse(), close];
    if (name === "switch")
      return [
        text("end_question"),
        row(plainTool("play_on", "icon-play", dismiss), plainTool("end_game", "icon-trash", confirm)),
      ];
    const cards = Object.keys(box().walls).map((wall) => picture(`card-${wallArt(wall)}`));
    const steps = [
      text("setup.lay"),
      row(cards),
      text("setup.walls"),
      row(variant("chips", "chip-key"), text("setup.chips")),
    ];
    return [layPicture(), html`<div class="compass-steps">${steps}</div>`, close];
  }

  /** @param dial It lies between the switch and the other tools. */
  function view(dial: Markup) {
    const sheet = openSheet();
    // The question leaves the switch in sight, so that a second tap there is harmless.
    const covered = sheet === "house" || sheet === "setup";
    const caller = (name: string, symbol: string, disabled = false) =>
      tool(name, symbol, () => call(name), { "aria-expanded": sheet === name, disabled });
    return html`
      ${sheet ? html`<div class="compass-sheet" role="group" data-sheet=${sheet} aria-label=${label(`compass.${sheet}`)}>${onSheet(sheet)}</div>` : nothing}
      <div class="compass-switch" role="group" aria-label=${label("compass.switch")} ?inert=${covered}>
        ${[0, ...box().levels].map(position)}
      </div>
      ${dial}
      <div class="compass-tools" ?inert=${covered}>
        ${variant("bonus_moves", "icon-bonus")} ${caller("house", "icon-map", !game())} ${caller("setup", "icon-learn")}
      </div>`;
  }

  return { view, openSheet, keyDown: ({ key }: KeyboardEvent) => key === "Escape" && dismiss() };
}
