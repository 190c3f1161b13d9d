// Which pieces play, as children tap them.

/**
 * Last time's team is lit at first, so that Play works at once. A first tap on a piece always means "I am playing"
 * and ticks it. Only a second tap lets it rest, and no tap changes another piece.
 */
export class Team {
  /** The first starts. */
  players: string[];
  #ticked = new Set<string>();
  #allowed;

  /** @param allowed Every team that can play. */
  constructor(allowed: string[][], last: string[]) {
    this.#allowed = allowed;
    this.players = [...last];
  }

  get canPlay() {
    return this.allows(this.players);
  }

  allows(players: string[]) {
    return this.#allowed.some(
      (team) => team.length === players.length && team.every((piece) => players.includes(piece)),
    );
  }

  isTicked(piece: string) {
    return this.#ticked.has(piece);
  }

  tap(piece: string) {
    if (this.isTicked(piece)) this.rest(piece);
    else this.join(piece);
  }

  join(piece: string) {
    this.#ticked.add(piece);
    if (!this.players.includes(piece)) this.players.push(piece);
  }

  rest(piece: string) {
    this.#ticked.delete(piece);
    this.players = this.players.filter((other) => other !== piece);
  }

  letStart(piece: string) {
    this.rest(piece);
    this.players.unshift(piece);
    this.#ticked.add(piece);
  }
}
