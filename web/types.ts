// The contracts between the page's parts: back end, table, stage and board.

import type { Backend, Item } from "./backends/types";
import type { Effect } from "./sound/effects";
import type { Mood } from "./sound/score";
import type { Layer } from "./table/layer";
import type { Markup, Template } from "./ui/render";
import type * as Wire from "./wire";
import type { Answer, Ending, Guest, ReplayStep } from "./wire";

export type { Backend, BackendListener, Item, Items } from "./backends/types";
export type { Answer, Seat, Summary as SavedTable } from "./wire";

// Shared code sees what Python sends with each game's own parts left open. A board uses its game's types in wire.ts.

type View = object;
export type GameEvent = { type: string };
/** The name of a game or of a stand-in. */
export type Kind = string;

export interface Scene extends Omit<Wire.Scene, "event" | "view"> {
  event: GameEvent;
  view?: View;
}

/** The keys that only some kinds of table send. */
type Extras<U> = Partial<Omit<U, keyof Wire.Update>>;

export interface Update
  extends Omit<Wire.Update, "kind" | "view" | "scenes" | "board_facts" | "reveal">,
    Extras<Wire.GameUpdate>,
    Extras<Wire.StandInUpdate> {
  kind: Kind;
  view: View;
  scenes: Scene[];
}

/** Every promise of a back end or a table rejects with an Error that has these. */
export type Refusal = Pick<Wire.Refusal, "code" | "message"> & Partial<Wire.Refusal>;

export interface TableListener {
  /** Called with the present state on connecting, and then with each newer version. */
  update(update: Update): void;
  /** "offline" mends itself; "lost" is final and has a refusal. */
  status(status: "online" | "offline" | "lost", refusal?: Refusal): void;
  /** The pieces whose devices have lost their connection, whenever that changes. */
  away?(pieces: string[]): void;
  /** A guest has joined or was removed. */
  guestsChanged?(): void;
}

/** The one way in which the page talks to a table, wherever that runs. */
export interface Table {
  /** Resent until it is answered. Resolves after the listener has had the update. */
  send(action: string, version: number): Promise<void>;
  ask(question: string): Promise<Answer>;
  /** The record file's text. */
  record(): Promise<string>;
  /** The link by which other devices join; null if none can. */
  invite(): Promise<string | null>;
  /** These three are for the host of a table on a server. The old invitation stops working. */
  renewInvitation?(): Promise<string | null>;
  guests?(): Promise<Guest[]>;
  removeGuest?(id: string): Promise<void>;
  /** Renews the invitation too. */
  removeAllGuests?(): Promise<unknown>;
  /** While the host says so, no guest moves for a robot. */
  letRobotsWait?(wait: boolean): void;
  close(): void;
}

/**
 * What the page gives a board.
 *
 * The page handles taps on whatever a board draws. An element with `data-action` sends that action when it is tapped
 * or gets Enter or Space; one with `data-ask` speaks the answer to that question; one with `data-say` speaks those
 * lines. Each is a button with a name. One with `data-poke="EFFECT"` is a toy: it wiggles, makes that sound and gets
 * the event "boopuff:poke". It needs no role, and may be small.
 */
export interface Stage {
  /** False in a replay, where nobody is asked to do anything. */
  live: boolean;
  /** Pixels: the room that the bar and the caption leave. The page draws again when it changes. */
  size(): { width: number; height: number };
  /** The whole screen, over the board and under the bar and the caption. The page empties it for each new game. */
  overlay: Layer;
  /** For input that is no plain tap. Guarded like one. */
  act(action: string): void;
  /** Speaks the table's answer to a question. */
  ask(question: string): void;
  /** Speaks and captions lines; resolves when they end or are cut short. */
  say(lines: string[]): Promise<void>;
  /** Answers a tap at once, in place of the last answer. */
  reply(lines: string[]): void;
  /** Ends the lines that a child's tap has outdated. */
  cut(): void;
  /** Within `Board.play`: resolves when the scene's own lines, which begin with it, have been said. */
  spoken(): Promise<void>;
  /** Chooses the music. */
  mood(mood: Mood | null): void;
  /**
   * Fills the whole screen but for the caption with `layer`, until `show` resolves or a tap or a key ends it.
   * While the page catches up, `show` is not called at all.
   */
  moment(show: (layer: Layer, ended: AbortSignal) => Promise<unknown>): Promise<void>;
  /** Aborts when the running scene, moment, opening or ending must finish at once. */
  skipped(): AbortSignal;
  /** Lets a picture stand for a while, also with reduced motion. It follows the grown-ups' pace, and `skipped`. */
  pause(milliseconds: number): Promise<void>;
  /** `element.animate`, resolving when it ends; at once with reduced motion or when `skipped`. */
  animate(
    element: Element | null | undefined,
    frames: Keyframe[],
    options: KeyframeAnimationOptions,
  ): Promise<void>;
  /** Silent while `skipped`. */
  effect(effect: Effect): void;
}

/**
 * A board holds a little state, draws it, and plays events. It knows no rule.
 * The page draws after each call. Within `play`, call `draw` after a change, unless a move does so.
 */
export interface Board<U extends Update = Update> {
  /** Fills the room that the bar and the caption leave, and never scrolls. It is first called after `show`. */
  view(): Markup;
  /** The whole screen, behind everything. In it and in layers, `inset: var(--board-inset)` is where `view` lies. */
  backdrop?(): Markup;
  /** Takes all that it draws from an update, and forgets whatever earlier events left. */
  show(update: U): void;
  /** Sets a tapped action in motion at once, while the table answers. It shows no outcome, and ends by itself. */
  setOff?(action: string): void;
  /** Animates one event, from what is drawn to `view`. It ignores types that it does not know. */
  play(event: U["scenes"][number]["event"], update: U, view: U["view"]): Promise<void>;
  /** Learns of an event before its lines are said. It returns those to say now, and says any others in `play`. */
  cue?(event: U["scenes"][number]["event"], lines: string[], update: U): string[];
  /** Whether an event is a great one. With no sound, its words are shown at once and get the time to be read. */
  isGreat?(event: U["scenes"][number]["event"]): boolean;
  /** Marks what may be tapped, with `data-action`. Empty while scenes play, and on others' turns. */
  offer(actions: string[]): void;
  /** The lines that tell what a scene is waiting for the children to do. They are the hint meanwhile. */
  task?(): string[] | null;
  /** Points at a hint until the next `offer`. */
  point?(hint: Answer): void;
  /** The symbol of whoever speaks a line, asked as it is queued. Undefined leaves the voice's usual one. */
  portrait?(line: string, voice: string): string | undefined;
  /** Takes up what a scene was waiting for the children to do when the page was reloaded. */
  resume?(update: U): Promise<void>;
  /** The spoken, animated introduction, before a device's first game. It must end soon after `skip` is aborted. */
  introduce?(skip: AbortSignal): Promise<void>;
  /** A short telling before each game that has no introduction. It must end soon after `skip` is aborted. */
  opening?(update: U, skip: AbortSignal): Promise<void>;
  /**
   * The ending, usually in `overlay`, after the last scenes. It may take taps, but goes on by itself without them.
   * Its last picture stays, and the page then offers what comes next. It goes straight to that picture if `skip` is
   * aborted, or if it is not `fresh`, as after a reload.
   */
  ending?(update: U, how: { fresh: boolean; skip: AbortSignal }): Promise<void>;
  /** Who is tucked in after the last game. The board's `sprites` then include `BEDROOM_ART`. */
  sleepers?(pieces: string[]): Sleeper[];
  /** The board in sentences, for a screen reader. */
  describe(update: U): string[];
  /**
   * Fixed keys, by `KeyboardEvent.key` in lower case as on a Latin keyboard: an action to send, or a question to ask.
   * In listening mode the page names them once, with the line `KIND.intro.keys`.
   */
  keys?: Record<string, { action: string } | { ask: string }>;
  /** What it adds to the grown-ups' dialog. Called when that opens. */
  controls?(backend: Backend): Template;
  close?(): void;
}

/** What one of the page's screens is given. */
export interface Visit {
  backend: Backend;
  /** Shows a screen in place of the last, unless the page has left. The result aborts when another takes its place. */
  show(screen: Template): AbortSignal;
  /** Aborts when the page goes to another screen. */
  left: AbortSignal;
}

/** What a game's `game.ts` exports as `game`. */
export interface GameEntry {
  name: string;
  /** The file of symbols that the first screen needs: pieces, badges and covers. */
  figures: string;
  loadBoard(): Promise<BoardModule>;
  /** What stands in for the boxed game's electronics. */
  standIn?: StandIn;
  workshop?: Workshop;
  /**
   * The seat of a person who hides in place of chance, and its picture. It has the labels `GAME.hider.*`, and the
   * lines `page.hider.GAME` and `page.who_hides.GAME`.
   */
  hider?: { seat: string; picture: string };
  loadRules?(): Promise<RulesModule>;
  loadPaper?(): Promise<PaperModule>;
  setup: SetupPictures;
  /** Without it, the game leaves no pictures in the album. */
  loadPainter?(): Promise<Painter>;
}

/** What a game gives the album. */
export interface Painter {
  sprites: string[];
  /** Four wide to three high. It needs no style sheet, so that it can be saved. */
  picture(ending: Ending): Markup;
  /** What the picture shows besides the players, for a screen reader. */
  words(ending: Ending): string;
  /** One of the menu's decorations, for its place in the album. Their kind has the label `album.KIND`. */
  decoration?(kind: string, name: string): { look: string[]; words: string };
  /** A replay's step with its secrets drawn in. `before` is the step that it is played from, if any. */
  inSight?(step: ReplayStep, before: ReplayStep | null): ReplayStep["update"];
}

export interface Sleeper {
  /** Symbols. */
  awake: string;
  asleep: string;
  name: string;
  /** Of its quilt. */
  colour: string;
}

/** What the set-up screens need of a game, besides Python's description of its options. */
export interface SetupPictures {
  /**
   * Symbols, by option. One with several values has the symbols `SYMBOL-VALUE`. `OPTION.each` is one unit of a
   * player's share, and `OPTION.field` stands beside a grown-up's switch.
   */
  pictures: Record<string, string>;
  /** Ways to play that are settings of this device. Each has the line `page.NAME` and the label `setup.NAME`. */
  switches?: { setting: import("./ui/settings").Switch; name: string; picture: string }[];
  /** What an option's empty field shows. */
  examples?: Record<string, string>;
  /** By option that is a list of words: how the key of each word's label begins. */
  wordLabels?: Record<string, string>;
}

/** Where a child makes something for a game. It has the cover `cover-NAME`, and the address `#/NAME`. */
export interface Workshop {
  name: string;
  /** The option whose typed value opens there, at `#/NAME/option`. Its button has the label `NAME.from_option`. */
  option: string;
  /** Called once, when the page starts. */
  start(backend: Backend): unknown;
  load(): Promise<{
    sprites: string[];
    /** @param screen Its own name, or that of the stand-in at whose address the subject stood. */
    show(visit: Visit, subject: string, screen: string): Promise<void>;
    /** The item for an entry of `localStorage` in a backup, or null if it is no house. Throws if it is damaged. */
    adoptOldHouse(backend: Backend, name: string, text: string): Promise<Item | null>;
  }>;
}

/** A game's page of rules. */
export interface RulesModule {
  sprites: string[];
  /** Each is 240 wide and 120 high. */
  pictures: Record<string, () => Markup>;
}

/** A game's paper set. Its guide has the labels `paper.GAME.making`, `.colours`, `.laying` and `.phone`. */
export interface PaperModule {
  sprites: string[];
  /** The symbol on its first sheet. */
  figure: string;
  /** The pictures of its page of rules that do not apply on paper. */
  screenRules: string[];
  /** Its parts, given the rules' answer to the question "box". */
  kinds(box: unknown): import("./ui/paper-parts").Kind[];
}

export interface StandIn<U extends Update = Update> {
  name: string;
  loadBoard(): Promise<BoardModule>;
  /** It keeps track of a game on the real board, so a press can be taken back, and leaving asks first. */
  followsGame?: boolean;
  /** Whether it waits for the command "speech ended". */
  isSpeaking?(update: U): boolean;
  /** It was made for one occasion, so this device's next visit does not go on at it. */
  isOneOff?(update: U): boolean;
  /** The options with which this device's next one begins. */
  variants?(update: U): Record<string, unknown>;
}

/** What a `board.ts` exports. */
export interface BoardModule {
  /** The files of symbols that it needs besides the icons and its game's figures. */
  sprites: string[];
  createBoard(stage: Stage): Board;
}
