// A set-up while it is being chosen. Each change is remembered at once, and Python says what it comes to.

import { Seating } from "../../family/seating";
import type { Backend, GameEntry, Refusal } from "../../types";
import { menu, type Option } from "../../ui/menu";
import { lastSetup, type Options, rememberSetup } from "../../ui/setups";
import { refusalOf } from "../../ui/words";
import type { Resolved } from "../../wire";

interface Verdict {
  /** Without the refused options. Missing while Python cannot be asked. */
  resolved?: Resolved;
  /** By option. */
  refused: Record<string, Refusal>;
}

/** Every game takes one besides its own options. */
const SEED: Option = { name: "seed", type: "whole", who: "researcher" };

/** Python stops at the first mistake, so it is asked again without that option, until all are known. */
async function judge(backend: Backend, game: string, options: Options): Promise<Verdict> {
  try {
    return { resolved: await backend.resolve(game, options), refused: {} };
  } catch (error) {
    const refusal = refusalOf(error);
    const name = String(refusal.values?.option);
    if (!(name in options) || name === "players") return { refused: {} };
    const { [name]: _, ...others } = options;
    const { resolved, refused } = await judge(backend, game, others);
    return { resolved, refused: { ...refused, [name]: refusal } };
  }
}

export class Draft {
  game: GameEntry;
  described: Option[];
  seating: Seating;
  options: Options;
  aside: Options;
  /** The newest that has come. */
  verdict: Verdict = { refused: {} };
  backend: Backend;
  #onVerdict;
  #asked?: Promise<Verdict>;

  constructor(backend: Backend, game: GameEntry, onVerdict: () => void) {
    const last = lastSetup(game.name);
    this.backend = backend;
    this.#onVerdict = onVerdict;
    this.game = game;
    this.described = menu.games[game.name].options.filter(({ type }) => type !== "players").concat(SEED);
    this.seating = new Seating(game, last);
    this.options = last.options;
    this.aside = last.aside;
    // A stored nought would take away the share that Quick gives.
    for (const option of this.ofType("per player")) if (option.name in this.options) this.#share(option, {});
    this.#ask();
  }

  ofType(wanted: Option["type"]) {
    return this.described.filter(({ type }) => type === wanted);
  }

  /** The options that a table is to be made with. Shares of pieces that rest are left out. */
  get given() {
    const { players } = this.seating;
    const given: Options = { ...this.options, players };
    for (const { name } of this.ofType("per player")) {
      const shares = Object.entries(Object(given[name])).filter(([piece]) => players.includes(piece));
      if (shares.length) given[name] = Object.fromEntries(shares);
      else delete given[name];
    }
    return given;
  }

  /** What an option is unless someone says otherwise. */
  usual(option: Option) {
    return (this.options.quick ? option.quick : null) ?? option.default;
  }

  value(option: Option) {
    return this.options[option.name] ?? this.usual(option);
  }

  /** What a piece will really get of a "per player" option. */
  shareOf({ name }: Option, piece: string): number {
    const shares = name in this.verdict.refused ? this.options : this.verdict.resolved?.options;
    return Object(shares?.[name])[piece] ?? 0;
  }

  /** @param value Null goes back to the usual one. */
  set(option: Option, value: unknown) {
    delete this.aside[option.name];
    if (value === null || value === this.usual(option)) delete this.options[option.name];
    else this.options[option.name] = value;
    return this.changed();
  }

  setShare(option: Option, piece: string, share: number) {
    delete this.aside[option.name];
    this.#share(option, { [piece]: share });
    return this.changed();
  }

  /** Switches options off without losing what was typed, or on again. */
  use(names: string[], on: boolean) {
    const [from, to] = on ? [this.aside, this.options] : [this.options, this.aside];
    for (const name of names.filter((name) => name in from)) {
      to[name] = from[name];
      delete from[name];
    }
    return this.changed();
  }

  save() {
    const { players, seats, buddy } = this.seating;
    const team = players.length ? { players, seats, buddy } : lastSetup(this.game.name);
    rememberSetup(this.game.name, { ...team, options: this.options, aside: this.aside });
  }

  /** Resolves when the verdict is in. */
  changed() {
    this.save();
    return this.#ask();
  }

  #share(option: Option, changes: Record<string, number>) {
    const shares = Object.entries({ ...Object(this.options[option.name]), ...changes });
    const named = shares.filter(([, share]) => share || this.usual(option));
    if (named.length) this.options[option.name] = Object.fromEntries(named);
    else delete this.options[option.name];
  }

  async #ask() {
    const { backend, game, given, seating } = this;
    const asked = seating.players.length
      ? judge(backend, game.name, given)
      : Promise.resolve({ refused: {} });
    this.#asked = asked;
    const verdict = await asked;
    if (this.#asked !== asked) return;
    this.verdict = verdict;
    this.#onVerdict();
  }
}
