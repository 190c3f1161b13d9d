// Everything that is drawn of a game, and where it stands now. A change is made here at once, and then animated.

import { html, set, svg } from "../../ui/draw";
import type { HuffView } from "../../wire";
import { emptyHouse, snout } from "./antics";
import { FINGER, type Layout, layOut, pileSpot, SLOTS, slotOf } from "./layout";
import { Ring } from "./ring";
import { freeSpots } from "./scenery";
import type { Box } from "./thing";
import { between, box, Thing, within } from "./thing";

/** One of the box's elements. */
export interface Tile {
  thing: Thing;
  /** Such as "straw window". */
  element: string;
  /** Null in the pile. */
  owner: string | null;
  /** Its place in its owner's house. */
  slot: number;
}

export const materialOf = (element: string) => element.split(" ")[0];
export const partOf = (element: string) => element.split(" ")[1];
export const lookOf = (element: string) => element.replace(" ", "-");

/** Who else lives on the meadow, wherever there is room: how large beside a space, and how they sound. */
const NEIGHBOURS = [
  ["meadow-sheep", 0.95, "baa"],
  ["meadow-hedgehog", 0.66, "rustle"],
  ["meadow-toadstools", 0.6, "twinkle"],
  ["meadow-bush", 0.8, "rustle"],
] as const;

export class Meadow {
  evening: import("./evening").Evening;
  players: string[];
  path: SVGSVGElement;
  track: HTMLDivElement;
  element: HTMLDivElement;
  neighbours: Thing[];
  lamplight: Thing;
  hill: Thing;
  mat: Thing;
  die: Thing;
  wolf: Thing;
  choices: HTMLDivElement;
  houses: { [k: string]: Thing };
  pile: Thing;
  tiles: Tile[];
  puff: Thing;
  pigs: { [k: string]: Thing };
  hearts: { [k: string]: Thing };
  ring: Ring;
  layout: Layout;
  width: number | undefined;
  height: number | undefined;
  spaces: Record<string, number | null> = {};
  toMove: string | null = null;
  /** The spaces that are lit, since the next roll may end on them. */
  reach: number[] = [];
  /** The house that the wolf faces. Null while he sleeps. */
  aim: string | null = null;
  #stones: { space: number | null; thing: Thing }[] = [];
  /** What the path was drawn for. */
  #laidOut = "";

  constructor(evening: import("./evening").Evening, view: HuffView) {
    this.evening = evening;
    this.players = view.options.players;
    this.path = svg("svg", { class: "ground", "aria-hidden": true });
    this.track = html("div");
    const element = html("div", { class: "huff meadow" }, this.path, this.track);
    this.element = evening.root.appendChild(element);
    const each = (make: (pig: string) => Thing) =>
      Object.fromEntries(this.players.map((pig) => [pig, make(pig)]));

    this.neighbours = NEIGHBOURS.map(([look, , sound]) => new Thing(element, "neighbour", look).toy(sound));
    this.lamplight = new Thing(element, "lamplight");
    this.hill = new Thing(element, "hill", "meadow-hill");
    this.mat = new Thing(element, "mat");
    this.die = new Thing(element, "die", "die-5");
    this.wolf = new Thing(element, "wolf", "wolf-nap");
    /** The choices come straight after the die and the wolf, for the keyboard. */
    this.choices = element.appendChild(html("div"));
    this.houses = each((pig) => emptyHouse(element, pig));
    this.pile = new Thing(element, "pile", "cart");
    this.tiles = this.#makeTiles([...view.pile, ...this.players.flatMap((pig) => view.pigs[pig].house)]);
    this.puff = new Thing(element, "puff", "wind");
    this.pigs = each((pig) => new Thing(element, "pig", `huff-${pig}`).toy("oink"));
    for (const pig of this.players) set(this.pigs[pig].element, { "data-figure": `piece ${pig}` });
    this.hearts = each(() => new Thing(element, "heart", "icon-heart"));

    this.ring = new Ring(640, 480, view.options.board);
    this.layout = layOut(this.ring.inside, this.players.length);
  }

  /** Windows come last, and so lie at the front of their stack. */
  #makeTiles(elements: string[]): Tile[] {
    return [...elements]
      .sort((a, b) => SLOTS.indexOf(partOf(b)) - SLOTS.indexOf(partOf(a)))
      .map((element) => ({
        thing: new Thing(this.element, "element", lookOf(element)),
        element,
        owner: null,
        slot: 0,
      }));
  }

  tilesOf(owner: string | null, element?: string) {
    return this.tiles.filter((tile) => tile.owner === owner && (!element || tile.element === element));
  }

  /** What the pile has of a material, from back to front. */
  stack(material: string) {
    return this.tilesOf(null).filter((tile) => materialOf(tile.element) === material);
  }

  /** The empty slot that would take an element. */
  slotFor(pig: string, element: string) {
    const taken = this.tilesOf(pig).map((tile) => tile.slot);
    return SLOTS.findIndex((part, slot) => part === partOf(element) && !taken.includes(slot));
  }

  /** Gives an element to another house, or to the pile (null). It is drawn there by the next `arrange`. */
  hand(element: string, from: string | null, to: string | null) {
    const tile = this.tilesOf(from, element).at(-1);
    if (tile) Object.assign(tile, { slot: to ? this.slotFor(to, element) : 0, owner: to });
    return tile;
  }

  /** Takes on a view. An element that is already in the right house keeps its slot. */
  follow(view: HuffView) {
    const missing = this.players.map((pig) => {
      const wanted = [...view.pigs[pig].house];
      for (const tile of this.tilesOf(pig)) {
        if (wanted.includes(tile.element)) wanted.splice(wanted.indexOf(tile.element), 1);
        else tile.owner = null;
      }
      return wanted;
    });
    this.players.forEach((pig, seat) => {
      for (const element of missing[seat]) this.hand(element, null, pig);
      this.spaces[pig] = view.pigs[pig].space;
    });
    this.toMove = view.to_move;
    this.die.wear(`die-${view.die ?? 5}`);
    this.wolf.wear(this.aim ? "wolf-aim" : "wolf-nap").mark("inhaling", false);
    this.arrange();
  }

  /** Fits the board to the room that it has. */
  resize() {
    this.width = this.evening.root.clientWidth || 640;
    this.height = this.evening.root.clientHeight || 480;
    this.#laidOut = "";
    this.arrange();
  }

  /** Puts everything in its place. */
  arrange() {
    const space = this.toMove ? this.spaces[this.toMove] : null;
    this.#layOut(space === null ? this.ring.first : this.ring.firstFor(space));
    set(this.element, { "data-turn": this.toMove });
    for (const stone of this.#stones) stone.thing.mark("lit", this.reach.includes(stone.space ?? -1));
    this.#placePigs();
    this.#placeWolf();
    for (const tile of this.tiles) {
      const material = materialOf(tile.element);
      if (tile.owner) tile.thing.put(slotOf(this.houses[tile.owner].box, tile.slot));
      else tile.thing.put(pileSpot(this.pile.box, material, this.stack(material).indexOf(tile)));
    }
  }

  /**
   * Places what stands still.
   * @param first The space at the path's beginning.
   */
  #layOut(first: number) {
    const { width = 640, height = 480 } = this;
    if (this.#laidOut === `${first}`) return;
    this.#laidOut = `${first}`;
    const ring = new Ring(width, height, this.ring.track, first);
    const layout = layOut(ring.inside, this.players.length);
    [this.ring, this.layout] = [ring, layout];
    this.path.replaceChildren(...ring.path());
    this.track.replaceChildren();
    this.#stones = ring.stones().map(({ space, look, where }) => ({
      space,
      thing: new Thing(this.track, space === null ? "tree" : "space", look).put(where),
    }));
    this.hill.put(layout.hill);
    this.pile.put(layout.pile);
    this.mat.put(layout.die);
    this.die.put(box(layout.die.x, layout.die.y, Math.max(FINGER, layout.die.w * 0.74)));
    for (const [seat, pig] of this.players.entries()) this.houses[pig].put(layout.houses[seat]);

    const taken = [...Object.values(layout).flat(), ...this.#stones.map(({ thing }) => thing.box)];
    const sizes = NEIGHBOURS.map(([, size]) => size * ring.pigSize);
    for (const [n, spot] of freeSpots(ring.inside, taken, sizes).entries()) this.neighbours[n].put(spot);
    const { horizon } = ring;
    this.evening.fit({
      horizon,
      taken,
      moon: box(width * 0.72, Math.max(horizon * 0.42, 20), Math.max(50, horizon * 1.1)),
    });
  }

  #placePigs() {
    const { ring, toMove } = this;
    this.lamplight.put(toMove ? within(this.houses[toMove].box, 0, 0.06, 1.5) : null);
    this.players.forEach((pig, seat) => {
      const [house, space] = [this.houses[pig].box, this.spaces[pig]];
      const where = space === null ? within(house, 0, 0.26, 0.5) : ring.standing(space, seat, pig === toMove);
      this.pigs[pig].put(where).mark("current", pig === toMove);
      this.hearts[pig].put(space === null ? within(house, 0.3, -0.48, 0.22) : null);
    });
  }

  /** Awake, he faces a house. */
  #placeWolf() {
    const { aim, wolf, layout } = this;
    const target = aim ? this.houses[aim].box : null;
    wolf.put(target ? layout.wolfAwake : layout.wolf).face(target);
    const aiming = target && wolf.look === "wolf-aim";
    this.puff.put(aiming ? between(snout(wolf, target), within(target, 0, 0.1, 1.5), 0.24) : null);
    this.puff.face(target, 60);
    for (const pig of this.players) this.houses[pig].mark("aimed-at", pig === aim);
  }
}
