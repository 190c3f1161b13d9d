// Made from the Python types by `python -m scripts.wire`. Change those, not this file.

export interface Access {
  id: string;
  token: string;
}

export interface Address {
  address: string;
}

/** The answer to a question. Only 'hint' has more than `say`. */
export interface Answer {
  say: string[];
  action?: string;
  reason?: string;
  places?: number[];
}

export interface Command {
  /** Any text of up to 100 characters, new for each command of a table. */
  id: string;
  /** The table's present version. */
  version: number;
  action: string;
}

/** The game is over, and help starts another. */
export interface CompassAnotherGameEvent {
  type: "another_game";
}

export interface CompassBeforeGame {
  compass: CompassFace;
}

export interface CompassBoardFacts {
  /** What the last move asks of the players' hands, or what all the take-backs since then do, oldest first. */
  chores: CompassChore[];
  /** The lines for their walls, which may still be waiting when a page opens. */
  wall_lines: string[];
  tip: HubiStandingTip | null;
  /** Whether the last press was taken back. */
  undone: boolean;
  /** It has run a game and runs none now, so the next visit may as well begin a new table. */
  finished: boolean;
  /** The level of a built house that waits for its game. The switch takes no other. */
  built_level: number | null;
}

/** One move, to be made on the real board or unmade there. */
export interface CompassChore {
  piece: string;
  /** The rooms on the two sides of the wall. If the piece `walks`, it goes from the first to the second. */
  rooms: number[];
  walks: boolean;
  wall: "free" | "mouse hole" | "rabbit window" | "solid" | "door" | "open door";
  /** None if the wall stays as it is. */
  work: "put" | "open" | "pull" | "shut" | null;
}

/** A button stopped the introduction or a greeting. */
export interface CompassCutShortEvent {
  type: "cut_short";
}

export type CompassEvent =
  | HubiTurnEvent
  | HubiBonusMoveEvent
  | HubiMoveEvent
  | HubiDoorOpenedEvent
  | HubiAskedEvent
  | HubiDoorTipEvent
  | HubiHubiTipEvent
  | HubiHubiWokeEvent
  | HubiHubiMovedEvent
  | HubiHubiFoundEvent
  | HubiHubiCaughtEvent
  | HubiDuskEvent
  | HubiMidnightEvent
  | CompassIntroductionEvent
  | CompassSwitchedOffEvent
  | CompassWhoPlaysEvent
  | CompassRegisteredEvent
  | CompassMissingEvent
  | CompassUnfitTeamEvent
  | CompassWhoStartsEvent
  | CompassNotPlayingEvent
  | CompassCutShortEvent
  | CompassOuterWallEvent
  | CompassPositionEvent
  | CompassRepeatEvent
  | CompassReminderEvent
  | CompassFellAsleepEvent
  | CompassWokeUpEvent
  | CompassAnotherGameEvent
  | CompassUndoEvent
  | TakenBackEvent;

/** The device itself. */
export interface CompassFace {
  /** The level, or 0 for off. */
  switch: number;
  stage: string;
  registered: string[];
  lamps: Record<string, "off" | "on" | "blinking">;
  asleep: boolean;
  speaking: boolean;
  /** The room in which each piece starts. */
  corners: Record<string, number>;
  /** The seconds for which help is held to hear the last turn again. */
  long_press: number;
  /** These two count from the next game on. */
  bonus_moves: boolean;
  chips: boolean;
}

export interface CompassFellAsleepEvent {
  type: "fell_asleep";
}

export interface CompassInGame {
  game: "hubi";
  options: HubiPublicOptions;
  turn: number;
  to_move: string | null;
  bonus_move: boolean;
  winners: string[];
  pieces: Record<string, number>;
  walls: HubiWall[];
  barred: string[];
  residents: string[];
  spent: number[];
  hubi_awake: boolean;
  hubi_seen: number | null;
  chips: HubiChips;
  sky: "day" | "sunset" | "stars" | "night" | "midnight";
  compass: CompassFace;
}

export interface CompassIntroductionEvent {
  type: "introduction";
  level: number;
}

/** Registration cannot end without these: 'mouse', 'rabbit' or both. */
export interface CompassMissingEvent {
  type: "missing";
  animals: string[];
}

export interface CompassNotPlayingEvent {
  type: "not_playing";
  piece: string;
}

export interface CompassOuterWallEvent {
  type: "outer_wall";
  piece: string;
  direction: string;
}

/** Each resident lives in two rooms, so `side` names the landscape on that side of the house. */
export interface CompassPositionEvent {
  type: "position";
  piece: string;
  room: number;
  side: string;
}

export interface CompassRegisteredEvent {
  type: "registered";
  piece: string;
}

export interface CompassReminderEvent {
  type: "reminder";
  piece: string;
}

/** The harp, and then these events once more. */
export interface CompassRepeatEvent {
  type: "repeat";
  events: CompassEvent[];
}

export type CompassReveal = HubiReveal;

/** One event, and how to tell it. */
export interface CompassScene {
  event: CompassEvent;
  /** The keys of the catalogue's lines that tell it. */
  say: string[];
  /** The view just after the event, where the update's own would show a later event's outcome too soon. */
  view?: CompassView;
}

export interface CompassSwitchedOffEvent {
  type: "switched_off";
}

/** A take-back leaves a wall to `pull` out, a door to `shut`, a `piece` to move back or `chips` to fix. */
export interface CompassUndoEvent {
  type: "undo";
  pull: string | null;
  shut: boolean;
  piece: string | null;
  chips: boolean;
}

/** Those who registered cannot finish the built house, so registration begins again. */
export interface CompassUnfitTeamEvent {
  type: "unfit_team";
}

export interface CompassUpdate {
  kind: "compass";
  /** 0 at first, and one more for each accepted command. */
  version: number;
  to_move: string | null;
  legal_actions: string[];
  view: CompassView;
  /** What the page needs besides the view. Like the view, it follows from public facts. */
  board_facts: CompassBoardFacts;
  over: boolean;
  /** The secrets, once the game is over. */
  reveal: CompassReveal | null;
  /** This device is the host. */
  host: boolean;
  /** What the command that led to this version made happen. Stale for a device that missed a version. */
  scenes: CompassScene[];
  /** This device may take the last move back. */
  take_back: boolean;
  /** The seconds until it wants a 'tick'. */
  tick_in: number | null;
}

export type CompassView =
  | CompassBeforeGame
  | CompassInGame;

export interface CompassWhoPlaysEvent {
  type: "who_plays";
}

export interface CompassWhoStartsEvent {
  type: "who_starts";
}

export interface CompassWokeUpEvent {
  type: "woke_up";
}

/** All that a finished game's picture is drawn from. */
export interface Ending {
  kind: string;
  /** Its place among the table's finished games, from 0. */
  number: number;
  /** The view after the last move. */
  view: Record<string, unknown>;
  decoration: Record<string, string>;
}

export interface Endings {
  endings: Ending[];
}

export type GameEvent =
  | HubiEvent
  | HuffEvent
  | CompassEvent
  | WolfEvent;

/** A whole game, secrets included. docs/records.md describes it. */
export interface GameRecord {
  format: number;
  game: string;
  /** Text, if JavaScript would round the number. */
  seed: number | string;
  options: Record<string, unknown>;
  steps: string[];
  decoration?: Record<string, string>;
}

export type GameUpdate =
  | HubiUpdate
  | HuffUpdate;

export interface Guest {
  id: string;
  /** Those that it has claimed. */
  pieces: string[];
  /** It has the table open in a page. */
  present: boolean;
}

export interface Guests {
  guests: Guest[];
}

export interface Health {
  status: string;
}

export interface History {
  events: GameEvent[];
}

/** A piece asked the resident of its room. `answer` is 'tip' (which follows) or 'no idea', both of which spend the resident; or 'asked before', 'open the door' (every door is found) or 'guard him' (Hubi is in this room), which do not. */
export interface HubiAskedEvent {
  type: "asked";
  piece: string;
  room: number;
  answer: string;
}

export interface HubiBoardFacts {
  plan: HubiFloorPlan;
  /** The rooms that somebody has been in, whose lamps are on. */
  lit: number[];
  tip: HubiStandingTip | null;
  /** If false, `help` is "Stay here". */
  may_bring_tip: boolean;
  /** The directions in which the piece to move may get through. */
  open_ways: string[];
}

/** The piece has earned a second action in this turn. */
export interface HubiBonusMoveEvent {
  type: "bonus_move";
  piece: string;
  room: number;
}

export interface HubiBoxContents {
  /** How many of each wall there are to build with. */
  walls: Record<string, number>;
  /** The pieces that get through each wall. */
  passes: Record<string, string[]>;
  plan: HubiFloorPlan;
  /** By room. */
  residents: string[];
  levels: number[];
}

export interface HubiBuilt {
  /** Those that are placed so far. */
  walls: HubiBuiltWall[];
  /** The team for which it is judged. */
  players: string[];
}

export interface HubiBuiltWall {
  rooms: [number, number];
  wall: string;
}

/** Where the tips allow a door and Hubi to be. Both are empty with the option `chips` off. */
export interface HubiChips {
  /** Each is the two rooms beside a wall. */
  key: [number, number][];
  ghost: number[];
}

/** Two pieces opened the door between `rooms`. */
export interface HubiDoorOpenedEvent {
  type: "door_opened";
  rooms: [number, number];
  doors_left: number;
}

/** A door lies between two residents, such as 'black bat' and 'white toad', or just 'bat' and 'toad'. */
export interface HubiDoorTipEvent {
  type: "door_tip";
  /** The room whose resident speaks. */
  speaker: number;
  between: [string, string];
}

/** Midnight draws nearer. `sky` is 'sunset', 'stars' or 'night'. */
export interface HubiDuskEvent {
  type: "dusk";
  sky: string;
}

export type HubiEvent =
  | HubiTurnEvent
  | HubiBonusMoveEvent
  | HubiMoveEvent
  | HubiDoorOpenedEvent
  | HubiAskedEvent
  | HubiDoorTipEvent
  | HubiHubiTipEvent
  | HubiHubiWokeEvent
  | HubiHubiMovedEvent
  | HubiHubiFoundEvent
  | HubiHubiCaughtEvent
  | HubiDuskEvent
  | HubiMidnightEvent
  | PlanEvent
  | TakenBackEvent
  | NewGameEvent
  | LastGameEvent
  | MoreGamesEvent;

/** A house that is whole and fair. */
export interface HubiFinished {
  /** As the option `house` takes it. */
  text: string;
  code: string;
  level: number;
}

/** Rooms are numbered row by row. */
export interface HubiFloorPlan {
  /** The rooms in a row, and in a column. */
  side: number;
  /** Each inner wall, as its two rooms. */
  slots: number[][];
  /** By room: the room beyond each of its inner walls, by direction. */
  exits: Record<string, number>[];
  /** The room in which each piece starts. */
  corners: Record<string, number>;
}

/** A second piece walked in, and everyone has won. */
export interface HubiHubiCaughtEvent {
  type: "hubi_caught";
  piece: string;
  room: number;
}

/** A lone piece walked into his room. */
export interface HubiHubiFoundEvent {
  type: "hubi_found";
  piece: string;
  room: number;
}

export interface HubiHubiMovedEvent {
  type: "hubi_moved";
}

/** Hubi is with a resident, such as 'white owl', or just 'owl'. */
export interface HubiHubiTipEvent {
  type: "hubi_tip";
  /** The room whose resident speaks; None is the narrator. */
  speaker: number | null;
  resident: string;
}

export interface HubiHubiWokeEvent {
  type: "hubi_woke";
}

/** Time is up, and everyone has lost. */
export interface HubiMidnightEvent {
  type: "midnight";
}

/** A piece in `room` tried the wall to `beyond`. `wall` is as it was met; `new` if nobody knew it. */
export interface HubiMoveEvent {
  type: "move";
  piece: string;
  direction: string;
  room: number;
  beyond: number;
  wall: "free" | "mouse hole" | "rabbit window" | "solid" | "door" | "open door";
  new: boolean;
  passed: boolean;
}

export interface HubiPublicOptions {
  players: string[];
  level: number;
  quick: boolean;
  bonus_moves: boolean;
  chips: boolean;
  help_chance: number;
  precise_chance: number;
  free_tip_chance: number;
  patience: number;
  guard: number;
  midnight: number | null;
}

/** The secrets, once the game is over. */
export interface HubiReveal {
  house: string;
  /** His room, if he has woken. */
  hubi: number | null;
  walls: HubiWall[];
  /** The rooms that he has been in, in order. */
  trail: number[];
}

/** One event, and how to tell it. */
export interface HubiScene {
  event: HubiEvent;
  /** The keys of the catalogue's lines that tell it. */
  say: string[];
  /** The view just after the event, where the update's own would show a later event's outcome too soon. */
  view?: HubiView;
}

/** The last tip, until it is out of date. */
export interface HubiStandingTip {
  line: string;
  /** The room whose resident gave it; None is the narrator. */
  speaker: number | null;
  /** Groups of symbols, left to right. An animal with no colour is a group of both colours. */
  pictures: string[][];
  /** Every place that its words allow, whatever else is known: a wall as its two rooms, or one room. */
  places: number[][];
}

export interface HubiStoredHouse {
  walls: HubiBuiltWall[];
  players: string[];
  format: 2;
  /** Only its outside is shown. */
  hidden: boolean;
  /** Where it has been played since it was hidden, oldest first. */
  tables: string[];
  /** Milliseconds since 1970. */
  made: number;
  /** The id of the finished house that this is a new version of, and replaces once it is hidden. */
  replaces: string | null;
}

/** A piece's turn begins. The resident of its room greets it. */
export interface HubiTurnEvent {
  type: "turn";
  piece: string;
  room: number;
}

/** What to show of an unfair house. */
export interface HubiUnfair {
  kind: "shut_in" | "out_of_reach" | "shut_door";
  piece: string;
  /** Where it gets stuck. */
  room: number;
  /** The rooms that it can get to. */
  reached: number[];
  /** The slots that stop it. */
  blocked: [number, number][];
}

export interface HubiUpdate {
  kind: "hubi";
  /** 0 at first, and one more for each accepted command. */
  version: number;
  to_move: string | null;
  legal_actions: string[];
  view: HubiView;
  /** What the page needs besides the view. Like the view, it follows from public facts. */
  board_facts: HubiBoardFacts;
  over: boolean;
  /** The secrets, once the game is over. */
  reveal: HubiReveal | null;
  /** This device is the host. */
  host: boolean;
  /** What the command that led to this version made happen. Stale for a device that missed a version. */
  scenes: HubiScene[];
  /** This device may take the last move back. */
  take_back: boolean;
  seats: Record<string, Seat>;
  /** A little child has had three turns that led nowhere. */
  hint_due: boolean;
  /** Once the game is over, the level that 'next level' would begin, if there is one. */
  next_level: number | null;
  /** What this game is dressed up with, by kind, such as its treat. It changes nothing in play. */
  decoration: Record<string, string>;
  /** No game may follow this one. */
  last_game: boolean;
}

export interface HubiVerdict {
  /** What is wrong so far, as a refusal. */
  problem: Record<string, unknown> | null;
  unfair: HubiUnfair | null;
  finished: HubiFinished | null;
}

/** `Game.view()`. */
export interface HubiView {
  game: "hubi";
  options: HubiPublicOptions;
  turn: number;
  to_move: string | null;
  bonus_move: boolean;
  winners: string[];
  /** Each piece's room. */
  pieces: Record<string, number>;
  /** Those that have been found. */
  walls: HubiWall[];
  /** The directions in which a known wall will never let the piece to move through. */
  barred: string[];
  /** By room. */
  residents: string[];
  /** The rooms whose residents have been asked. */
  spent: number[];
  hubi_awake: boolean;
  /** His room, while he is revealed. */
  hubi_seen: number | null;
  chips: HubiChips;
  sky: "day" | "sunset" | "stars" | "night" | "midnight";
}

export interface HubiWall {
  rooms: [number, number];
  wall: "free" | "mouse hole" | "rabbit window" | "solid" | "door" | "open door";
}

/** The wolf blew at `victim`'s house, and `fallen` went back to the pile. */
export interface HuffBlewEvent {
  type: "blew";
  pig: string;
  victim: string;
  strong: boolean;
  fallen: string[];
}

export interface HuffBoardFacts {
  offers: HuffOffer[];
  /** The spaces on which the pig that is about to roll may land. */
  reach: number[];
  /** The house that the wolf starts pointed at: the fullest, as the rulebook advises. */
  aim: string | null;
}

export interface HuffBoxContents {
  track: string[];
  /** The space on which each pig begins. */
  starts: Record<string, number>;
  /** How many of each there are. */
  elements: Record<string, number>;
  /** How many of each part make a house. */
  plan: Record<string, number>;
}

/** The pig's house is complete, as the `place`th. Only with `play_on` can the game go on after it. */
export interface HuffBuiltEvent {
  type: "built";
  pig: string;
  place: number;
  game_over: boolean;
}

/** The pig has a choice. `stage` is 'straw', 'wood', 'brick', 'wolf' or 'removal'. */
export interface HuffChoosingEvent {
  type: "choosing";
  pig: string;
  stage: string;
}

export type HuffEvent =
  | HuffTurnEvent
  | HuffRolledEvent
  | HuffChoosingEvent
  | HuffNoChoiceEvent
  | HuffTookEvent
  | HuffStoleEvent
  | HuffRemovedEvent
  | HuffPassedEvent
  | HuffBlewEvent
  | HuffBuiltEvent
  | PlanEvent
  | TakenBackEvent
  | NewGameEvent
  | LastGameEvent
  | MoreGamesEvent;

/** A stage had nothing to offer, and is skipped. */
export interface HuffNoChoiceEvent {
  type: "no_choice";
  pig: string;
  stage: string;
}

/** A legal action, taken apart. */
export interface HuffOffer {
  action: string;
  verb: "roll" | "pass" | "take" | "remove" | "steal" | "blow";
  /** Such as 'straw window'. None for a roll, a pass and a blow. */
  element: string | null;
  /** Whose house loses the element, or is blown at. None for the pile. */
  house: string | null;
}

export interface HuffPassedEvent {
  type: "passed";
  pig: string;
}

export interface HuffPig {
  /** None once it has left the track. */
  space: number | null;
  house: string[];
}

export interface HuffPublicOptions {
  players: string[];
  older_players: boolean;
  wood_chance: number;
  board: string[];
  quick: boolean;
  gentle_wolf: boolean;
  head_start: Record<string, number>;
  play_on: boolean;
}

export interface HuffRemovedEvent {
  type: "removed";
  pig: string;
  victim: string;
  element: string;
}

/** Huff and Puff has no secrets. */
export type HuffReveal = Record<never, never>;

/** The pig went from space `start` to `space`, of this `kind`, passing `skipped` taken ones at the end. */
export interface HuffRolledEvent {
  type: "rolled";
  pig: string;
  pips: number;
  start: number;
  space: number;
  kind: string;
  skipped: number;
}

/** One event, and how to tell it. */
export interface HuffScene {
  event: HuffEvent;
  /** The keys of the catalogue's lines that tell it. */
  say: string[];
  /** The view just after the event, where the update's own would show a later event's outcome too soon. */
  view?: HuffView;
}

export interface HuffStoleEvent {
  type: "stole";
  pig: string;
  victim: string;
  element: string;
}

export interface HuffTookEvent {
  type: "took";
  pig: string;
  element: string;
}

export interface HuffTurnEvent {
  type: "turn";
  pig: string;
}

export interface HuffUpdate {
  kind: "huff";
  /** 0 at first, and one more for each accepted command. */
  version: number;
  to_move: string | null;
  legal_actions: string[];
  view: HuffView;
  /** What the page needs besides the view. Like the view, it follows from public facts. */
  board_facts: HuffBoardFacts;
  over: boolean;
  /** The secrets, once the game is over. */
  reveal: HuffReveal | null;
  /** This device is the host. */
  host: boolean;
  /** What the command that led to this version made happen. Stale for a device that missed a version. */
  scenes: HuffScene[];
  /** This device may take the last move back. */
  take_back: boolean;
  seats: Record<string, Seat>;
  /** A little child has had three turns that led nowhere. */
  hint_due: boolean;
  /** Once the game is over, the level that 'next level' would begin, if there is one. */
  next_level: number | null;
  /** What this game is dressed up with, by kind, such as its treat. It changes nothing in play. */
  decoration: Record<string, string>;
  /** No game may follow this one. */
  last_game: boolean;
}

/** `Game.view()`. */
export interface HuffView {
  game: "huff";
  options: HuffPublicOptions;
  turn: number;
  to_move: string | null;
  stage: string | null;
  /** The last roll. */
  die: number | null;
  /** The pigs whose houses stand, in the order in which they finished. */
  built: string[];
  winners: string[];
  pigs: Record<string, HuffPig>;
  pile: string[];
}

export interface Invitation {
  invitation: string;
  /** The link, if other devices can reach the server. */
  url: string | null;
  /** The link's QR code, as an image's address. */
  qr: string | null;
}

export interface Joining {
  invitation: string;
}

/** A grown-up has made this game the last. */
export interface LastGameEvent {
  type: "last_game";
}

export interface Link {
  url: string;
  /** Its QR code, as an image's address. */
  qr: string;
}

/** It is no longer the last. */
export interface MoreGamesEvent {
  type: "more_games";
}

/** The same players begin again. */
export interface NewGameEvent {
  type: "new_game";
}

export interface NewTable {
  /** The name of a game, or of a stand-in. */
  game: string;
  options?: Record<string, unknown> | null;
  seats?: Record<string, {
    bot?: string | null;
    little?: boolean;
  }> | null;
}

/** A buddy tells what it is about to do. `lines` were chosen before it moved. */
export interface PlanEvent {
  type: "plan";
  piece: string;
  reason: string;
  places: number[];
  lines: string[];
}

export interface Pruned {
  pruned: number;
  kept: number;
}

export interface Pruning {
  /** Days since a table's last command. */
  older_than: number;
  /** Counts the tables, and deletes none. */
  dry_run?: boolean;
}

/** Its keys depend on the question. */
export type Query = Record<never, never>;

export interface Question {
  question: string;
}

export interface Records {
  records: GameRecord[];
}

export interface Refusal {
  /** A stable word for programs. */
  code: string;
  /** The cause and the cure, in English. */
  message: string;
  /** The label 'refusal.KEY' says the same in each language. */
  key: string;
  /** For that label's holes. */
  values: Record<string, unknown>;
}

export interface Replay {
  ending: Ending;
  /** How many steps the whole game has: the position at the start, and one for each move. */
  length: number;
  /** From the one that was asked for. */
  steps: ReplayStep[];
}

export interface ReplayStep {
  /** As the table told it then. */
  update: GameUpdate;
  /** What the table did not tell, as `Game.reveal()` has it. */
  secrets: Record<string, unknown>;
}

/** What a set-up comes to. */
export interface Resolved {
  /** Every option, as the game would have it. */
  options: Record<string, unknown>;
  /** The least and the most that each number can be while the rest stay; for some, by colour. */
  ranges: Record<string, [number, number] | Record<string, [number, number]>>;
}

export interface Saved {
  tables: Summary[];
}

export type Scene =
  | HubiScene
  | HuffScene
  | CompassScene
  | WolfScene;

export interface Seat {
  bot: string | null;
  little: boolean;
  claimed: boolean;
  /** This device moves for it. */
  mine: boolean;
  /** The ids of whoever of the family plays it, and of their face. */
  person?: string;
  face?: string;
}

export interface SetUp {
  options?: Record<string, unknown> | null;
}

export type StandInUpdate =
  | CompassUpdate
  | WolfUpdate;

/** How a list of saved games shows a table. Its host adds the id and the time. */
export interface Summary {
  id: string;
  kind: string;
  players: string[];
  /** By piece, for those that one of the family plays. */
  faces?: Record<string, string>;
  turn: number;
  over: boolean;
  /** Seconds since 1970. */
  played_at: number;
}

/** The view has gone back to an earlier moment. This is told at a table, and is no part of a history. */
export interface TakenBackEvent {
  type: "taken_back";
}

export type Update =
  | GameUpdate
  | StandInUpdate;

export type View =
  | HubiView
  | HuffView
  | CompassView
  | WolfView;

/** The view says it all. */
export type WolfBoardFacts = Record<never, never>;

/** The wolf blew. `falls` are the materials to take off the house by hand. */
export interface WolfBreathEvent {
  type: "breath";
  strong: boolean;
  falls: string[];
}

export interface WolfDieEvent {
  type: "die";
  pips: number;
}

export type WolfEvent =
  | WolfBreathEvent
  | WolfDieEvent;

export type WolfReveal = null;

/** One event, and how to tell it. */
export interface WolfScene {
  event: WolfEvent;
  /** The keys of the catalogue's lines that tell it. */
  say: string[];
  /** The view just after the event, where the update's own would show a later event's outcome too soon. */
  view?: WolfView;
}

export interface WolfUpdate {
  kind: "wolf";
  /** 0 at first, and one more for each accepted command. */
  version: number;
  to_move: string | null;
  legal_actions: string[];
  view: WolfView;
  /** What the page needs besides the view. Like the view, it follows from public facts. */
  board_facts: WolfBoardFacts;
  over: boolean;
  /** The secrets, once the game is over. */
  reveal: WolfReveal | null;
  /** This device is the host. */
  host: boolean;
  /** What the command that led to this version made happen. Stale for a device that missed a version. */
  scenes: WolfScene[];
  /** This device may take the last move back. */
  take_back: boolean;
  /** The seconds until it wants a 'tick'. */
  tick_in: number | null;
}

/** What each button did last. */
export interface WolfView {
  wolf: WolfBreathEvent | null;
  die: WolfDieEvent | null;
}
