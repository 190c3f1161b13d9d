// Shows the game's events happening. Python says how the board stands after each; this only stages the way there.

import type { Stage } from "../../types";
import { draw } from "../../ui/render";
import type { HubiEvent, HubiMoveEvent } from "../../wire";
import { contentsOf, type Facts } from "./facts";
import { slotName, WAYS } from "./grid";
import { thingsOutside } from "./house/outside";
import { dusk, thingsIn } from "./house/things";
import { layOut } from "./layout";
import { Motion } from "./motion";
import { NO_OFFER, type Offer } from "./targets";

type Move = Pick<HubiMoveEvent, "piece" | "direction" | "room" | "beyond" | "wall" | "new" | "passed">;

/** The ids of the chips' sprites. */
export const chipIds = ({ key, ghost }: Facts["chips"]) => [
  ...key.map((rooms) => `key ${slotName(rooms)}`),
  ...ghost.map((room) => `ghost ${room}`),
];

function moodOf({ to_move, sky, hubi_awake }: Facts) {
  if (to_move === null) return null;
  return sky === "night" ? "midnight" : hubi_awake ? "chase" : "exploring";
}

export class Scenes {
  stage: Stage;
  motion: Motion;
  /** What is drawn now, from the first `show` on. */
  facts!: Facts;
  offer = NO_OFFER;

  constructor(stage: Stage) {
    this.stage = stage;
    this.motion = new Motion(stage);
  }

  get layout() {
    return layOut(this.facts.plan, this.stage.size());
  }

  get grid() {
    return this.layout.grid;
  }

  things(facts = this.facts) {
    const { grid } = this;
    return [...thingsIn(grid, contentsOf(facts)), ...thingsOutside(grid, facts)];
  }

  show(facts: Facts) {
    this.facts = facts;
    this.stage.mood(moodOf(facts));
    draw();
  }

  ask(offer: Offer) {
    this.offer = offer;
    draw();
  }

  /** Shows the facts. Whoever stands elsewhere now moves there, and a new room's lamp flickers on. */
  async change(after: Facts) {
    const { motion, grid } = this;
    const before = new Map(this.things().map((thing) => [thing.id, thing]));
    const lamps = after.lit.filter((room) => !this.facts.lit.includes(room));
    this.show(after);
    if (lamps.length) this.stage.effect("lamp");
    const flicker = [1, 0.25, 0.45, 0].map((opacity) => ({ opacity }));
    await Promise.all([
      ...lamps.map((room) => motion.pass(dusk(grid, room), flicker, 460)),
      ...this.things().map((to) => {
        const from = before.get(to.id) ?? to;
        return (from.x !== to.x || from.y !== to.y) && motion.glide(from, to);
      }),
    ]);
  }

  setOff(action: string) {
    const piece = this.facts.to_move ?? "";
    if (action === "help") this.motion.perkUp(this.#asked(piece, this.facts.pieces[piece]));
    else if (action in WAYS) this.motion.stepToward(`piece ${piece}`, action);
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
        return motion.shake("attic", 3).then(() => this.change(after));
      case "hubi_moved":
        return this.#flee(after);
      case "hubi_found":
      case "hubi_caught":
        return Promise.all([this.change(after), motion.appear("hubi")]);
      case "bonus_move":
        return Promise.all([this.change(after), motion.rise("icon-bonus", this.grid.middle(event.room))]);
      case "dusk":
      case "midnight":
        stage.effect("bell");
        return Promise.all([this.change(after), motion.talk("clock")]);
      case "turn":
        // The next child need not wait for the pieces to make way.
        return void this.change(after);
    }
  }

  async move({ piece, direction, room, beyond, wall, new: found, passed }: Move, after: Facts) {
    const { stage, motion } = this;
    const [walker, slot] = [`piece ${piece}`, `wall ${slotName([room, beyond])}`];
    if (found) {
      stage.effect("drop");
      this.show({ ...this.facts, walls: after.walls, chips: { ...this.facts.chips, key: after.chips.key } });
      await Promise.all([motion.peer(walker, direction), motion.appear(slot)]);
    }
    if (passed && wall !== "door") return this.#walk(after);
    // Whoever opens a door goes through in the next scene, once it has swung open.
    stage.effect(wall === "door" ? "knock" : "bump");
    await Promise.all([motion.bump(walker, direction), motion.shake(slot, 1)]);
  }

  async openDoor(rooms: number[], after: Facts) {
    const { motion } = this;
    this.stage.effect("creak");
    this.show({ ...this.facts, walls: after.walls });
    await Promise.all([motion.appear(`wall ${slotName(rooms)}`), motion.burst(this.grid.middle(...rooms))]);
    await this.#walk(after);
  }

  /** New chips land one after another. */
  async putChips(after: Facts) {
    const lying = chipIds(this.facts.chips);
    const fresh = chipIds(after.chips).filter((id) => !lying.includes(id));
    await Promise.all([
      this.change(after),
      ...fresh.map((id, n) => this.motion.land(id, n * 110).then(() => this.stage.effect("chip"))),
    ]);
  }

  #walk(after: Facts) {
    this.stage.effect("step");
    return this.change(after);
  }

  /** Who answers `help`: the resident, or the piece itself if it only stays. */
  #asked(piece: string, room: number) {
    return this.facts.may_bring_tip ? `resident ${room}` : `piece ${piece}`;
  }

  async #flee(after: Facts) {
    const seen = after.hubi_seen === null && this.things().find(({ id }) => id === "hubi");
    this.stage.effect("wind");
    await Promise.all([
      this.change(after),
      seen && this.motion.pass(seen, [{}, { turn: 360, size: 0 }], 300),
    ]);
    await this.motion.swirl(this.grid.centre);
  }
}
