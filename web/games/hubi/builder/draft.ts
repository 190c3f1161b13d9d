// A house while it is being built. Each change is stored and judged.
// The first change to a finished house makes a copy, which takes the original's place once it is hidden.

import { newQueue } from "../../../backends/queue";
import { nullIf } from "../../../backends/refused";
import type { Backend } from "../../../backends/types";
import { newId } from "../../../ui/ids";
import type { HubiBuilt, HubiBuiltWall, HubiStoredHouse, HubiVerdict } from "../../../wire";
import { box } from "../box";
import { ask, type House, isSame, judge, newHouse } from "./houses";

export type Slot = HubiBuiltWall["rooms"];

const isAt = (slot: Slot) => (placed: HubiBuiltWall) => `${placed.rooms}` === `${slot}`;

export class Draft {
  /** What the child sees. `house` and `verdict` follow it. */
  built: HubiBuilt;
  house: House;
  verdict: HubiVerdict;
  #original: House | null = null;
  #steps: HubiBuilt[] = [];
  #inOrder = newQueue();
  #backend;

  constructor(backend: Backend, house: House, verdict: HubiVerdict) {
    this.#backend = backend;
    this.house = house;
    this.verdict = verdict;
    this.built = { walls: house.body.walls, players: house.body.players };
  }

  get canUndo() {
    return this.#steps.length > 0;
  }

  wallAt(slot: Slot) {
    return this.built.walls.find(isAt(slot))?.wall;
  }

  /** How many of a wall are still in the box. */
  left(wall: string) {
    return box().walls[wall] - this.built.walls.filter((placed) => placed.wall === wall).length;
  }

  /** @param wall Null empties the slot. */
  put(slot: Slot, wall: string | null) {
    const others = this.built.walls.filter((placed) => !isAt(slot)(placed));
    return this.change({ walls: wall ? [...others, { rooms: slot, wall }] : others });
  }

  change(parts: Partial<HubiBuilt>) {
    this.#steps.push(this.built);
    return this.#become({ ...this.built, ...parts });
  }

  undo() {
    return this.#become(this.#steps.pop() ?? this.built);
  }

  /** The verdict, once every change so far is stored and judged. */
  settled() {
    return this.#inOrder(async () => this.verdict);
  }

  /** Fills the empty slots, unless the house changes meanwhile. Rejects if that cannot be done fairly. */
  async fill() {
    const before = this.built;
    const filled = await ask(this.#backend, "fill", before);
    if (this.built === before && !isSame(before, filled)) await this.change(filled);
  }

  /** Resolves to the hidden house, or to null if it is not finished. */
  hide() {
    return this.#inOrder(async () => {
      if (!this.verdict.finished || !isSame(this.built, this.house.body)) return null;
      const { items } = this.#backend;
      const { hidden, replaces } = this.house.body;
      if (!hidden) await this.#store({ hidden: true, tables: [], replaces: null });
      const original =
        replaces && !this.house.unsaved && (await items.get<HubiStoredHouse>("house", replaces));
      // One in which a game is going on stays.
      if (original && !(original.body.hidden && original.body.tables.length))
        await items.delete("house", original.id);
      return this.house;
    });
  }

  #become(built: HubiBuilt) {
    this.built = built;
    return this.#inOrder(async () => {
      if ((this.verdict.finished || this.house.body.hidden) && this.house.version && !this.#original) {
        this.#original = this.house;
        this.house = newHouse({ ...built, replaces: this.house.id });
      }
      if (this.#original && isSame(built, this.#original.body)) {
        await this.#discard();
        [this.house, this.#original] = [this.#original, null];
      } else if (built.walls.length) await this.#store(built);
      else await this.#discard();
      // If no answer comes, the last one must not be taken for this house's.
      this.verdict = await judge(this.#backend, built).catch((problem) => ({
        problem,
        unfair: null,
        finished: null,
      }));
    });
  }

  /** If another tab or device has changed the house since, both versions are kept. */
  async #store(parts: Partial<HubiStoredHouse>) {
    const { items } = this.#backend;
    const house = { ...this.house, body: { ...this.house.body, ...parts } };
    const stored = await items.put(house).catch(nullIf("stale_version"));
    this.house = stored ?? (await items.put({ ...house, id: newId(), version: 0 }));
  }

  async #discard() {
    const { items } = this.#backend;
    const { id, version, body } = this.house;
    this.house = newHouse({ ...body, walls: [] });
    if (version && (await items.get("house", id))?.version === version) await items.delete("house", id);
  }
}
