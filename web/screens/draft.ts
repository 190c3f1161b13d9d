// A set-up while it is being chosen. Each change is remembered at once, and Python says what it comes to.

import type { Backend, Option, Refusal } from "../types";
import { menu } from "../ui/menu";
import { refusalOf } from "../ui/words";
import type { Resolved } from "../wire";
import { BOTS, lastSetup, rememberSetup } from "./games";
import { Team } from "./team";

export interface Verdict {
  /** Without the refused options. Null while Python cannot be asked. */
  resolved: Resolved | null;
  /** By option. */
  refused: Record<string, Refusal>;
}

/** Every game takes one besides its own options. */
const SEED: Option = { name: "seed", type: "whole", who: "researcher" };

/** Python stops at the first mistake, so it is asked again without that option, until all are known. */
async function judge(backend: Backend, game: string, options: Record<string, unknown>): Promise<Verdict> {
  try {
    return { resolved: await backend.resolve(game, options), refused: {} };
  } catch (error) {
    const refusal = refusalOf(error);
    const name = String(refusal.values?.option);
    if (!(name in options) || name === "players") return { resolved: null, refused: {} };
    const { [name]: _, ...others } = options;
    const { resolved, refused } = await judge(backend, game, others);
    return { resolved, refused: { ...refused, [name]: refusal } };
  }
}

/** Fires "change" after each change, and again when the verdict on it is in. */
export class Draft extends EventTarget {
  game: string;
  described: Option[];
  team: Team;
  seats: Record<string, string>;
  options: Record<string, any>;
  aside: Record<string, any>;
  /** The newest that has come. */
  verdict: Verdict = { resolved: null, refused: {} };
  /** Settles when the verdict is that of the last change. */
  judged = Promise.resolve();
  #backend;

  constructor(backend: Backend, game: string) {
    super();
    const { players, seats, options, aside } = lastSetup(game);
    this.#backend = backend;
    this.game = game;
    this.described = menu.games[game].options.filter(({ type }) => type !== "players").concat(SEED);
    this.team = new Team(menu.games[game].teams, players);
    this.seats = seats;
    this.options = options;
    this.aside = aside;
    this.#ask();
  }

  /** What a table is to be made from. */
  get setup() {
    const { players } = this.team;
    const options = { ...this.options };
    for (const option of this.described) {
      if (option.type === "per player" && option.name in options) options[option.name] = this.shares(option);
    }
    return { players, seats: this.seats, options };
  }

  /** What an option is unless someone says otherwise. */
  usual(option: Option) {
    return (this.options.quick ? option.quick : null) ?? option.default;
  }

  value(option: Option) {
    return this.options[option.name] ?? this.usual(option);
  }

  /** What each player gets of a "per player" option. */
  shares(option: Option): Record<string, number> {
    const value = this.value(option);
    const share = (piece: string) => (typeof value === "number" ? value : Object(value)[piece]);
    return Object.fromEntries(this.team.players.map((piece) => [piece, share(piece) ?? 0]));
  }

  /** @param value Null goes back to the usual one. */
  set(option: Option, value: unknown) {
    const isUsual = () =>
      option.type === "per player"
        ? Object.values(Object(value)).every((share) => share === (this.usual(option) ?? 0))
        : value === this.usual(option);
    delete this.aside[option.name];
    if (value === null || isUsual()) delete this.options[option.name];
    else this.options[option.name] = value;
    this.changed();
  }

  /** Switches a grown-up's options off without losing what was typed, or on again. */
  use(names: string[], on: boolean) {
    const [from, to] = on ? [this.aside, this.options] : [this.options, this.aside];
    for (const name of names.filter((name) => name in from)) {
      to[name] = from[name];
      delete from[name];
    }
    this.changed();
  }

  /** Whoever taps a piece wants to play it, even if a robot did last time. */
  tap(piece: string) {
    if (BOTS.includes(this.seats[piece]) && !this.team.isKept(piece)) delete this.seats[piece];
    this.team.tap(piece);
    this.changed();
  }

  changed() {
    const { game, team, seats, options, aside } = this;
    const players = team.canPlay ? team.players : lastSetup(game).players;
    rememberSetup(game, { players, seats: { ...seats }, options, aside: { ...aside } });
    this.#ask();
    this.dispatchEvent(new Event("change"));
  }

  #ask() {
    const { players, options } = this.setup;
    const team = this.team.canPlay ? players : null;
    const asked = team ? judge(this.#backend, this.game, { ...options, players }) : null;
    const judged: Promise<void> = Promise.resolve(asked).then((verdict) => {
      if (this.judged !== judged) return this.judged;
      this.verdict = verdict ?? { resolved: null, refused: {} };
      this.dispatchEvent(new Event("change"));
    });
    this.judged = judged;
  }
}
