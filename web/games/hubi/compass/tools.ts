// What lies beside the dial: the switch, bonus moves, and the sheets that a grown-up can call up.

import { html, picture, set } from "../../../ui/draw";
import type { CompassUpdate } from "../../../wire";
import { wallBetween } from "../facts";
import { layPicture, sketch } from "./sketch";

export type Variant = "bonus_moves" | "chips";

const POSITIONS = ["icon-power", "icon-level-1", "icon-level-2", "icon-level-3"];

/** @param spoken Whether a line says what it is, for listening mode. */
function tool(name: string, symbol: string, pressed: () => void, spoken: boolean = true) {
  const line = spoken && `compass.about.${name.replace(" ", ".")}`;
  const attributes = { type: "button", class: "compass-tool", "data-tool": name, "data-line": line };
  const button = html("button", attributes, picture(symbol));
  button.addEventListener("click", pressed);
  return button;
}

export class Tools {
  stage: import("../../../types").Stage;
  covered: HTMLElement[];
  /** There from the first `show` on, and no button is drawn before that. */
  #update = {} as CompassUpdate;
  /** The open sheet: "house", "setup", or the action that waits for a yes. */
  #open: string | null = null;
  #house = html("div", { class: "compass-house" });
  #positions = POSITIONS.map((symbol, n) => tool(`switch ${n}`, symbol, () => this.#slide(n)));
  #built = html("span", { class: "badge" }, picture("icon-own-house"));
  #bonus = tool("bonus_moves", "icon-bonus", () => this.#toggle("bonus_moves"));
  #chips = tool("chips", "chip-key", () => this.#toggle("chips"));
  #map = tool("house", "icon-map", () => this.#call("house"));
  #setup = tool("setup", "icon-learn", () => this.#call("setup"));
  #shut = tool("close", "icon-close", () => this.#dismiss(), false);
  #playOn = tool("play_on", "icon-play", () => this.#dismiss(), false);
  #end = tool("end_game", "icon-trash", () => this.#confirm(), false);
  switch = html("div", { class: "compass-switch", role: "group" }, this.#positions);
  element = html("div", { class: "compass-tools" }, this.#bonus, this.#map, this.#setup);
  sheet = html("div", { class: "compass-sheet", role: "group", hidden: true });

  /** @param covered What a sheet lies over. */
  constructor(stage: import("../../../types").Stage, covered: HTMLElement[]) {
    this.stage = stage;
    this.covered = covered;
    for (const part of [this.switch, this.element, this.sheet]) {
      part.addEventListener("keydown", (event) => event.key === "Escape" && this.#dismiss());
    }
  }

  show(update: CompassUpdate) {
    this.#update = update;
    const { view, reveal, board_facts } = update;
    const name = (button: HTMLElement, key: string, more = {}) => {
      const label = this.stage.label(`compass.${key}`);
      set(button, { "aria-label": label, title: label, ...more });
    };
    for (const [n, position] of this.#positions.entries()) {
      const disabled = board_facts.built_level !== null && n > 0 && n !== board_facts.built_level;
      name(position, `switch.${n}`, { "aria-pressed": n === view.compass.switch, disabled });
    }
    if (board_facts.built_level) this.#positions[board_facts.built_level].append(this.#built);
    else this.#built.remove();
    set(this.switch, { "aria-label": this.stage.label("compass.switch") });
    name(this.#bonus, "bonus_moves", { "aria-pressed": this.#isOn("bonus_moves") });
    name(this.#chips, "chips", { "aria-pressed": this.#isOn("chips") });
    name(this.#map, "house", { "aria-expanded": this.#open === "house", disabled: !("pieces" in view) });
    name(this.#setup, "setup", { "aria-expanded": this.#open === "setup" });
    name(this.#shut, "close");
    name(this.#playOn, "play_on");
    name(this.#end, "end_game");
    if (this.#open !== "house") return;
    if (!("pieces" in view)) return this.#call(null);
    const { pieces, chips, residents, to_move: mover } = view;
    const walls = reveal?.walls.map((wall) => wallBetween(view, wall.rooms) ?? wall) ?? view.walls;
    const hubi = reveal ? reveal.hubi : view.hubi_seen;
    this.#house.replaceChildren(sketch({ walls, pieces, chips, residents, mover, hubi }));
  }

  /** The game in play, if there is one. */
  get #running() {
    const { view } = this.#update;
    return "pieces" in view && view.to_move ? view : null;
  }

  /** A running game keeps the variants that it began with. */
  #isOn(variant: Variant) {
    return (this.#running?.options ?? this.#update.view.compass)[variant];
  }

  #toggle(variant: Variant) {
    if (this.#running) this.stage.say(["compass.not_now"]);
    else this.stage.act(`${variant} ${this.#isOn(variant) ? "off" : "on"}`);
  }

  /** Sliding the switch ends a game, so in play it takes a second tap, in another place. */
  #slide(position: number) {
    if (position === this.#update.view.compass.switch) return;
    if (this.#running) return this.#call(`switch ${position}`);
    this.#call(null);
    this.stage.act(`switch ${position}`);
  }

  #confirm() {
    if (this.#open) this.stage.act(this.#open);
    this.#dismiss();
  }

  #dismiss() {
    const opener = [...this.#positions, this.#map, this.#setup].find((it) => it.dataset.tool === this.#open);
    this.#call(null);
    opener?.focus();
  }

  /** Opens a sheet, or shuts it if it is open. */
  #call(sheet: string | null) {
    const open = sheet === this.#open ? null : sheet;
    const [name] = open?.split(" ") ?? [];
    this.#open = open;
    set(this.sheet, {
      hidden: !open,
      "data-sheet": name,
      "aria-label": name && this.stage.label(`compass.${name}`),
    });
    // The question leaves the switch in sight, so that a second tap there is harmless.
    for (const part of this.covered) part.inert = open !== null;
    for (const part of [this.switch, this.element]) part.inert = name === "house" || name === "setup";
    this.sheet.replaceChildren(...(name ? this.#contents(name) : []));
    this.show(this.#update);
    if (open) (name === "switch" ? this.#playOn : this.#shut).focus();
    if (open === "setup") this.stage.say(["compass.setup.lay"]);
  }

  #contents(name: string) {
    const text = (key: string) => html("p", {}, this.stage.label(`compass.${key}`));
    const row = (...parts: Element[]) => html("div", { class: "compass-row" }, parts);
    if (name === "house") return [this.#house, this.#shut];
    if (name === "setup") {
      const cards = ["free", "mouse", "rabbit", "solid", "door"].map((kind) => picture(`card-${kind}`));
      const steps = [
        text("setup.lay"),
        row(...cards),
        text("setup.walls"),
        row(this.#chips, text("setup.chips")),
      ];
      const { corners } = this.#update.view.compass;
      return [layPicture(corners), html("div", { class: "compass-steps" }, steps), this.#shut];
    }
    return [text("end_question"), row(this.#playOn, this.#end)];
  }
}
