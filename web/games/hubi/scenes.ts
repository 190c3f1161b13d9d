// Shows the game's events happening. Python says how the board stands after each; this only stages the way there.

import type { Stage } from "../../types";
import type { HubiEvent, HubiMoveEvent } from "../../wire";
import type { Facts } from "./facts";
import { contentsOf } from "./facts";
import { slotName } from "./grid";
import type { House } from "./house/live";
import { thingsOutside } from "./house/outside";
import { thingsIn } from "./house/things";
import { Motion } from "./motion";

/** The names of the chips' figures. */
export const chipNames = ({ key, ghost }: Facts["chips"]) => [
  ...key.map((rooms) => `key ${slotName(rooms)}`),
  ...ghost.map((room) => `ghost ${room}`),
];

export class Scenes {
  stage: Stage;
  house: House;
  drawAround: (facts: Facts) => void;
  motion: Motion;
  /** What is drawn now, from the first `draw` on. */
  facts: Facts = null as unknown as Facts;

  /** @param drawAround Draws what lies around the house. */
  constructor(stage: Stage, house: House, drawAround: (facts: Facts) => void) {
    this.stage = stage;
    this.house = house;
    this.drawAround = drawAround;
    this.motion = new Motion(stage, house);
  }

  draw(facts: Facts) {
    this.facts = facts;
    this.house.show("game", (grid) => [...thingsIn(grid, contentsOf(facts)), ...thingsOutside(grid, facts)]);
    this.drawAround(facts);
  }

  setOff(action: string) {
    const piece = this.facts.to_move ?? "";
    if (action === "help") this.motion.perkUp(this.#asked(piece, this.facts.pieces[piece]));
    else this.motion.stepToward(`piece ${piece}`, action);
  }

  async play(event: HubiEvent, after: Facts) {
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

  async move(
    {
      piece,
      direction,
      room,
      beyond,
      wall,
      new: found,
      passed,
    }: Pick<HubiMoveEvent, "piece" | "direction" | "room" | "beyond" | "wall" | "new" | "passed">,
    after: Facts,
  ) {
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

  async openDoor(rooms: number[], after: Facts) {
    const { motion } = this;
    this.stage.effect("creak");
    this.draw({ ...this.facts, walls: after.walls });
    await Promise.all([
      motion.pop(`wall ${slotName(rooms)}`),
      motion.burst(this.house.grid.middle(...rooms)),
    ]);
    await this.#walk(after);
  }

  /** New chips land one after another. */
  async putChips(after: Facts) {
    const lying = chipNames(this.facts.chips);
    this.draw(after);
    const fresh = chipNames(after.chips).filter((name) => !lying.includes(name) && this.house.figure(name));
    await Promise.all(
      fresh.map((name, n) => this.motion.land(name, n * 110).then(() => this.stage.effect("chip"))),
    );
  }

  /** Whoever stands elsewhere now hops there, and a new room's lamp comes on. */
  async #walk(after: Facts) {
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

  /** Who answers `help`: the resident, or the piece itself if it only stays. */
  #asked(piece: string, room: number) {
    return this.facts.may_bring_tip ? `resident ${room}` : `piece ${piece}`;
  }

  async #flee(after: Facts) {
    this.stage.effect("wind");
    await this.motion.run("hubi", [{ transform: "none" }, { transform: "rotate(360deg) scale(0)" }], 300);
    this.draw(after);
    await this.motion.swirl();
  }
}
