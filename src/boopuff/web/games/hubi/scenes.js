// Shows the game's events happening. Python says how the board stands after each; this only stages the way there.

/** @import { Stage } from "../../types" */
/** @import { HubiEvent, HubiMoveEvent } from "../../wire" */
/** @import { Facts } from "./facts.js" */
/** @import { House } from "./house/live.js" */
import { contentsOf } from "./facts.js";
import { slotName } from "./grid.js";
import { thingsOutside } from "./house/outside.js";
import { thingsIn } from "./house/things.js";
import { Motion } from "./motion.js";

/** The names of the chips' figures. @param {Facts["chips"]} chips */
export const chipNames = ({ key, ghost }) => [
  ...key.map((rooms) => `key ${slotName(rooms)}`),
  ...ghost.map((room) => `ghost ${room}`),
];

export class Scenes {
  /** What is drawn now, from the first `draw` on. @type {Facts} */
  facts = /** @type {Facts} */ (/** @type {unknown} */ (null));

  /**
   * @param {Stage} stage
   * @param {House} house
   * @param {(facts: Facts) => void} drawAround Draws what lies around the house.
   */
  constructor(stage, house, drawAround) {
    this.stage = stage;
    this.house = house;
    this.drawAround = drawAround;
    this.motion = new Motion(stage, house);
  }

  /** @param {Facts} facts */
  draw(facts) {
    this.facts = facts;
    this.house.show("game", (grid) => [...thingsIn(grid, contentsOf(facts)), ...thingsOutside(grid, facts)]);
    this.drawAround(facts);
  }

  /** @param {string} action */
  setOff(action) {
    const piece = this.facts.to_move ?? "";
    if (action === "help") this.motion.perkUp(this.#asked(piece, this.facts.pieces[piece]));
    else this.motion.stepToward(`piece ${piece}`, action);
  }

  /**
   * @param {HubiEvent} event
   * @param {Facts} after
   */
  async play(event, after) {
    const { stage, motion } = this;
    switch (event.type) {
      case "move":
        return this.move(event, after);
      case "door_opened":
        return this.openDoor(event.rooms, after);
      case "asked":
        // A resident that has given its tip dozes off only after saying it.
        return motion.talk(event.answer === "guard him" ? "hubi" : this.#asked(event.piece, event.room));
      case "door_tip":
      case "hubi_tip":
        return this.putChips({ ...after, spent: this.facts.spent });
      case "hubi_woke":
        return motion.shake("attic", 3).then(() => this.draw(after));
      case "hubi_moved":
        return this.#flee(after);
      case "hubi_found":
      case "hubi_caught":
        this.draw(after);
        return motion.pop("hubi");
      case "bonus_move":
        this.draw(after);
        return motion.rise("icon-bonus", this.house.grid.middle(event.room));
      case "dusk":
      case "midnight":
        stage.effect("bell");
        this.draw(after);
        return motion.talk("clock");
      case "turn":
        return this.draw(after);
    }
  }

  /**
   * @param {Pick<HubiMoveEvent, "piece" | "direction" | "room" | "beyond" | "wall" | "new" | "passed">} move
   * @param {Facts} after
   */
  async move({ piece, direction, room, beyond, wall, new: found, passed }, after) {
    const { stage, motion } = this;
    const [walker, slot] = [`piece ${piece}`, `wall ${slotName([room, beyond])}`];
    if (found) {
      stage.effect("drop");
      this.draw({ ...this.facts, walls: after.walls, chips: { ...this.facts.chips, key: after.chips.key } });
      await Promise.all([motion.peer(walker, direction), motion.pop(slot)]);
    }
    if (passed && wall !== "door") return this.#walk(after);
    // Whoever opens a door goes through in the next scene, once it has swung open.
    stage.effect(wall === "door" ? "knock" : "bump");
    await Promise.all([motion.bump(walker, direction), motion.shake(slot, 1)]);
  }

  /**
   * @param {number[]} rooms
   * @param {Facts} after
   */
  async openDoor(rooms, after) {
    const { motion } = this;
    this.stage.effect("creak");
    this.draw({ ...this.facts, walls: after.walls });
    await Promise.all([
      motion.pop(`wall ${slotName(rooms)}`),
      motion.burst(this.house.grid.middle(...rooms)),
    ]);
    await this.#walk(after);
  }

  /** New chips land one after another. @param {Facts} after */
  async putChips(after) {
    const lying = chipNames(this.facts.chips);
    this.draw(after);
    const fresh = chipNames(after.chips).filter((name) => !lying.includes(name) && this.house.figure(name));
    await Promise.all(
      fresh.map((name, n) => this.motion.land(name, n * 110).then(() => this.stage.effect("chip"))),
    );
  }

  /** Whoever stands elsewhere now hops there, and a new room's lamp comes on. @param {Facts} after */
  async #walk(after) {
    const { pieces, lit } = this.facts;
    const walkers = Object.keys(pieces).filter((piece) => pieces[piece] !== after.pieces[piece]);
    const lamps = after.lit.filter((room) => !lit.includes(room));
    this.stage.effect("step");
    this.draw({ ...after, lit });
    if (lamps.length) this.stage.effect("lamp");
    await Promise.all([
      ...walkers.map((piece) => this.motion.hop(`piece ${piece}`)),
      ...lamps.map((room) => this.motion.light(room)),
    ]);
    this.draw(after);
  }

  /**
   * Who answers `help`: the resident, or the piece itself if it only stays.
   * @param {string} piece
   * @param {number} room
   */
  #asked(piece, room) {
    return this.facts.may_bring_tip ? `resident ${room}` : `piece ${piece}`;
  }

  /** @param {Facts} after */
  async #flee(after) {
    this.stage.effect("wind");
    await this.motion.run("hubi", [{ transform: "none" }, { transform: "rotate(360deg) scale(0)" }], 300);
    this.draw(after);
    await this.motion.swirl();
  }
}
