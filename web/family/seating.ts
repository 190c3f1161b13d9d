// Who plays which piece, while that is being chosen.

import type { GameEntry } from "../types";
import { menu } from "../ui/menu";
import { isBot, type Setup, tableSeat } from "../ui/setups";
import { Team } from "../ui/team";
import type { NewTable } from "../wire";
import { type Person, personOf } from "./people";

const who = (person?: Person) => person && { person: person.id, face: person.face };

export class Seating {
  team: Team;
  seats: Setup["seats"];
  /** Somebody plays the one who hides, perhaps one of the family. Null leaves that to chance. */
  hider: { id?: string } | null = null;
  /** The ids of the family's players, by piece. They tap their faces afresh for each game. */
  #people: Record<string, string | undefined> = {};
  #game;

  constructor(game: GameEntry, { players, seats, buddy }: Pick<Setup, "players" | "seats" | "buddy">) {
    this.#game = game;
    this.seats = seats;
    this.team = new Team(menu.games[game.name].teams, players);
    if (buddy) this.team.rest(buddy);
  }

  /** The piece of the robot who comes if the players are too few, and leaves when they are enough. */
  get buddy(): string | undefined {
    const { team } = this;
    if (team.canPlay || !team.players.length) return undefined;
    const { pieces } = menu.games[this.#game.name];
    // The first player's neighbours are asked first.
    const first = pieces.indexOf(team.players[0]);
    const neighbours = [1, pieces.length - 1].map((step) => pieces[(first + step) % pieces.length]);
    return [...neighbours, ...pieces].find((piece) => team.allows([...team.players, piece]));
  }

  /** The first starts. Empty, or a team that can play. */
  get players() {
    return this.team.players.concat(this.buddy ?? []);
  }

  /** The pieces that none of the family has. */
  get free() {
    return menu.games[this.#game.name].pieces.filter((piece) => !this.personAt(piece));
  }

  personAt(piece: string) {
    return personOf(this.#people[piece]);
  }

  pieceOf({ id }: Person) {
    return this.players.find((piece) => this.#people[piece] === id);
  }

  /** One of `seatChoices`. */
  seatOf(piece: string) {
    const person = this.personAt(piece);
    if (person) return person.little ? "little" : "human";
    return piece === this.buddy ? "buddy" : (this.seats[piece] ?? "human");
  }

  /** Whoever taps a piece wants to play it, even if a robot did last time. */
  tap(piece: string) {
    if (this.team.isTicked(piece)) return this.rest(piece);
    if (isBot(this.seats[piece])) delete this.seats[piece];
    this.team.join(piece);
  }

  rest(piece: string) {
    delete this.#people[piece];
    this.team.rest(piece);
  }

  seat(piece: string, seat: string) {
    this.seats[piece] = seat;
    this.team.join(piece);
  }

  /** Those who stay keep their pieces. */
  keepOnly(pieces: string[]) {
    for (const piece of this.team.players) if (!pieces.includes(piece)) this.rest(piece);
    for (const piece of pieces) this.team.join(piece);
  }

  get faces() {
    return Object.fromEntries(this.players.map((piece) => [piece, this.personAt(piece)?.face]));
  }

  letStart(piece: string) {
    if (piece === this.buddy) this.seats[piece] = "buddy";
    this.team.letStart(piece);
  }

  /** Gives a person a piece. If another has it, the two swap. Last time's team gives way to the first face. */
  sit(person: Person, piece: string) {
    const [before, other] = [this.pieceOf(person), this.#people[piece]];
    if (!this.players.some((it) => this.personAt(it)))
      for (const waiting of this.team.players) if (!this.team.isTicked(waiting)) this.rest(waiting);
    if (before && other) this.#people[before] = other;
    else if (before) this.rest(before);
    if (this.hider?.id === person.id) this.hider = null;
    delete this.seats[piece];
    this.#people[piece] = person.id;
    this.team.join(piece);
  }

  hide(person?: Person) {
    const piece = person && this.pieceOf(person);
    if (piece) this.rest(piece);
    this.hider = { id: person?.id };
  }

  get tableSeats() {
    const seats: NewTable["seats"] = Object.fromEntries(
      this.players.map((piece) => [
        piece,
        { ...tableSeat(this.seatOf(piece)), ...who(this.personAt(piece)) },
      ]),
    );
    const role = this.#game.hider?.seat;
    return role && this.hider ? { ...seats, [role]: { ...who(personOf(this.hider.id)) } } : seats;
  }
}
