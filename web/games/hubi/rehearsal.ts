// Make-believe on the real board, for the introduction. Nothing is sent to the table.

import { pause } from "../../ui/motion";
import { keyOf } from "../../ui/taps";
import type { HubiWall } from "../../wire";
import type { Facts } from "./facts";
import { wallBetween } from "./facts";
import { ARROW_KEYS, slotName, WAYS } from "./grid";
import type { Scenes } from "./scenes";
import { moveOffer, NO_OFFER } from "./targets";

/** Milliseconds until the piece shows a hesitant child how it goes. */
const PATIENCE = 11_000;

export class Rehearsal {
  scenes: Scenes;
  skip: AbortSignal;

  /** It begins with an empty, dusky house. */
  constructor(scenes: Scenes, skip: AbortSignal) {
    this.scenes = scenes;
    this.skip = skip;
    scenes.show({
      ...scenes.facts,
      options: { ...scenes.facts.options, level: 1, chips: true, midnight: null },
      pieces: {},
      to_move: null,
      walls: [],
      spent: [],
      chips: { key: [], ghost: [] },
      hubi_awake: false,
      hubi_seen: null,
      sky: "day",
      winners: [],
      lit: [],
      tip: null,
      seat: undefined,
      may_bring_tip: true,
      open_ways: Object.keys(WAYS),
      guide: true,
    });
  }

  /** Changes the scene. New pieces and Hubi pop up, and new chips land. */
  async set(changes: Partial<Facts>) {
    const { facts: before, motion } = this.scenes;
    const after = this.#with(changes);
    const newcomers = Object.keys(after.pieces).filter((piece) => !(piece in before.pieces));
    await Promise.all([
      this.scenes.putChips(after),
      ...newcomers.map((piece) => motion.appear(`piece ${piece}`)),
      after.hubi_seen !== before.hubi_seen && motion.appear("hubi"),
    ]);
  }

  /** A piece tries a wall. To pass a "door" is to open it. */
  async walk(piece: string, direction: string, wall: HubiWall["wall"] = "free", passed = true) {
    const { facts } = this.scenes;
    const room = facts.pieces[piece];
    const beyond = facts.plan.exits[room][direction];
    const rooms: [number, number] = [room, beyond];
    const elsewhere = (slot: number[]) => slotName(slot) !== slotName(rooms);
    const after = (standing: HubiWall["wall"]) =>
      this.#with({
        walls: [...facts.walls.filter((known) => elsewhere(known.rooms)), { rooms, wall: standing }],
        pieces: { ...facts.pieces, [piece]: passed ? beyond : room },
        chips: {
          key: facts.chips.key.filter(elsewhere),
          ghost: facts.chips.ghost.filter((chip) => !passed || chip !== beyond),
        },
      });
    const move = { piece, direction, room, beyond, wall, passed, new: !wallBetween(facts, rooms) };
    await this.scenes.move(move, after(wall));
    if (passed && wall === "door") await this.scenes.openDoor(rooms, after("open door"));
  }

  /** A resident speaks. */
  talk(room: number) {
    return this.scenes.motion.talk(`resident ${room}`);
  }

  /** Offers one action to the piece to move, until the child taps it or presses its key, hesitates for long, or skips. */
  async invite(action: string) {
    const { scenes } = this;
    const done = new AbortController();
    const { signal } = done;
    const pressed = (event: KeyboardEvent) => {
      const key = keyOf(event);
      const help = key === "h";
      if ((help ? "help" : ARROW_KEYS[key]) === action) done.abort();
    };
    if (this.skip.aborted) return;
    this.skip.addEventListener("abort", () => done.abort(), { signal });
    document.addEventListener("keydown", pressed, { signal });
    scenes.ask(moveOffer([action], { hint: { action }, practice: () => done.abort() }));
    await pause(PATIENCE, signal);
    done.abort();
    scenes.ask(NO_OFFER);
  }

  /** The scene with some changes, and a lamp on wherever a piece stands. */
  #with(changes: Partial<Facts>) {
    const facts = { ...this.scenes.facts, ...changes };
    return { ...facts, lit: [...new Set([...facts.lit, ...Object.values(facts.pieces)])] };
  }
}
