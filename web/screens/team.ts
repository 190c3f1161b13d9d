// Who plays, as children tap the pieces.
//
// Last time's team waits unticked, so that Play works at once and a tap on a piece always means "I am playing".
// Once a piece is ticked, only as many of the waiting stay as the game needs.

export class Team {
  #ticked: string[] = [];
  /** Waiting pieces that stay in any case, since someone has chosen their seat or let them start. */
  #kept: Set<string> = new Set();
  #waiting;
  #starter;
  #allowed;

  /**
   * @param allowed Every team that can play.
   * @param last The first of them started.
   */
  constructor(allowed: string[][], last: string[]) {
    this.#allowed = [...allowed].sort((one, other) => one.length - other.length);
    this.#waiting = [...last];
    this.#starter = last[0];
  }

  /** The first starts. */
  get players() {
    const all = [...this.#ticked, ...this.#waiting];
    const sure = all.filter((piece) => this.isTicked(piece) || this.isKept(piece));
    const smallest = this.#allowed.find((team) => within(sure, team) && within(team, all));
    const players = this.#ticked.length ? all.filter((piece) => (smallest ?? sure).includes(piece)) : all;
    return players.sort((one, other) => Number(other === this.#starter) - Number(one === this.#starter));
  }

  get canPlay() {
    const { players } = this;
    return this.#allowed.some((team) => within(team, players) && within(players, team));
  }

  isTicked(piece: string) {
    return this.#ticked.includes(piece);
  }

  isKept(piece: string) {
    return this.#kept.has(piece);
  }

  /** Ticks a piece, or lets a ticked one rest. */
  tap(piece: string) {
    this.#ticked = this.isTicked(piece) ? without(this.#ticked, piece) : [...this.#ticked, piece];
    this.#waiting = without(this.#waiting, piece);
  }

  keep(piece: string) {
    this.#kept.add(piece);
  }

  letStart(piece: string) {
    this.#starter = piece;
    this.keep(piece);
  }
}

const within: (some: string[], all: string[]) => boolean = (some, all) =>
  some.every((piece) => all.includes(piece));

const without: (pieces: string[], piece: string) => string[] = (pieces, piece) =>
  pieces.filter((other) => other !== piece);
