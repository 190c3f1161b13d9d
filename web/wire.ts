// Made from the Python types by `python -m scripts.wire`. Change those, not this file.

/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassEvent".
 */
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
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassView".
 */
export type CompassView = CompassBeforeGame | CompassInGame;
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "GameEvent".
 */
export type GameEvent = HubiEvent | HuffEvent | CompassEvent | WolfEvent;
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiEvent".
 */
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
  | HiderCueEvent
  | TakenBackEvent
  | NewGameEvent
  | LastGameEvent
  | MoreGamesEvent;
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffEvent".
 */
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
  | HiderCueEvent
  | TakenBackEvent
  | NewGameEvent
  | LastGameEvent
  | MoreGamesEvent;
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "WolfEvent".
 */
export type WolfEvent = WolfBreathEvent | WolfDieEvent;
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "GameUpdate".
 */
export type GameUpdate = HubiUpdate | HuffUpdate;
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Scene".
 */
export type Scene = HubiScene | HuffScene | CompassScene | WolfScene;
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "StandInUpdate".
 */
export type StandInUpdate = CompassUpdate | WolfUpdate;
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "WolfReveal".
 */
export type WolfReveal = null;
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Update".
 */
export type Update = GameUpdate | StandInUpdate;
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "View".
 */
export type View = HubiView | HuffView | CompassView | WolfView;

export interface Wire {}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Access".
 */
export interface Access {
  id: string;
  token: string;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Address".
 */
export interface Address {
  address: string;
}
/**
 * A page of the album.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Album".
 */
export interface Album {
  /**
   * Newest first.
   */
  pictures: AlbumPicture[];
  /**
   * How many all pages have together.
   */
  total: number;
  /**
   * How many saved games could not be read.
   */
  unreadable: number;
  /**
   * The decorations of all finished games, by kind.
   */
  met: {
    [k: string]: string[];
  };
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "AlbumPicture".
 */
export interface AlbumPicture {
  /**
   * The table's id.
   */
  table: string;
  /**
   * Seconds since 1970.
   */
  ended_at: number;
  summary: GameSummary;
  ending: Ending;
}
/**
 * What `Table.summary` gives.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "GameSummary".
 */
export interface GameSummary {
  kind: string;
  players: string[];
  /**
   * By piece, for those that one of the family plays.
   */
  faces?: {
    [k: string]: string;
  };
  turn: number;
  over: boolean;
}
/**
 * All that a finished game's picture is drawn from.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Ending".
 */
export interface Ending {
  kind: string;
  /**
   * Its place among the table's finished games, from 0.
   */
  number: number;
  /**
   * The view after the last move.
   */
  view: {
    [k: string]: unknown;
  };
  decoration: {
    [k: string]: string;
  };
}
/**
 * The answer to a question. Only 'hint' has more than `say`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Answer".
 */
export interface Answer {
  say: string[];
  action?: string;
  reason?: string;
  places?: number[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Command".
 */
export interface Command {
  /**
   * Any text of up to 100 characters, new for each command of a table.
   */
  id: string;
  /**
   * The table's present version.
   */
  version: number;
  action: string;
}
/**
 * The game is over, and help starts another.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassAnotherGameEvent".
 */
export interface CompassAnotherGameEvent {
  type: "another_game";
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassBeforeGame".
 */
export interface CompassBeforeGame {
  compass: CompassFace;
}
/**
 * The device itself.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassFace".
 */
export interface CompassFace {
  /**
   * The level, or 0 for off.
   */
  switch: number;
  stage: string;
  registered: string[];
  lamps: {
    [k: string]: "off" | "on" | "blinking";
  };
  asleep: boolean;
  speaking: boolean;
  /**
   * The room in which each piece starts.
   */
  corners: {
    [k: string]: number;
  };
  /**
   * The seconds for which help is held to hear the last turn again.
   */
  long_press: number;
  /**
   * These two count from the next game on.
   */
  bonus_moves: boolean;
  chips: boolean;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassBoardFacts".
 */
export interface CompassBoardFacts {
  /**
   * What the last move asks of the players' hands, or what all the take-backs since then do, oldest first.
   */
  chores: CompassChore[];
  /**
   * The lines for their walls, which may still be waiting when a page opens.
   */
  wall_lines: string[];
  tip: HubiStandingTip | null;
  /**
   * Whether the last press was taken back.
   */
  undone: boolean;
  /**
   * It has run a game and runs none now, so the next visit may as well begin a new table.
   */
  finished: boolean;
  /**
   * The level of a built house that waits for its game. The switch takes no other.
   */
  built_level: number | null;
}
/**
 * One move, to be made on the real board or unmade there.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassChore".
 */
export interface CompassChore {
  piece: string;
  /**
   * The rooms on the two sides of the wall. If the piece `walks`, it goes from the first to the second.
   */
  rooms: number[];
  walks: boolean;
  wall: "free" | "mouse hole" | "rabbit window" | "solid" | "door" | "open door";
  /**
   * None if the wall stays as it is.
   */
  work: ("put" | "open" | "pull" | "shut") | null;
}
/**
 * The last tip, until it is out of date.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiStandingTip".
 */
export interface HubiStandingTip {
  line: string;
  /**
   * The room whose resident gave it; None is the narrator.
   */
  speaker: number | null;
  /**
   * Groups of symbols, left to right. An animal with no colour is a group of both colours.
   */
  pictures: string[][];
  /**
   * Every place that its words allow, whatever else is known: a wall as its two rooms, or one room.
   */
  places: number[][];
}
/**
 * A button stopped the introduction or a greeting.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassCutShortEvent".
 */
export interface CompassCutShortEvent {
  type: "cut_short";
}
/**
 * A piece's turn begins. The resident of its room greets it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiTurnEvent".
 */
export interface HubiTurnEvent {
  type: "turn";
  piece: string;
  room: number;
}
/**
 * The piece has earned a second action in this turn.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiBonusMoveEvent".
 */
export interface HubiBonusMoveEvent {
  type: "bonus_move";
  piece: string;
  room: number;
}
/**
 * A piece in `room` tried the wall to `beyond`. `wall` is as it was met; `new` if nobody knew it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiMoveEvent".
 */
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
/**
 * Two pieces opened the door between `rooms`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiDoorOpenedEvent".
 */
export interface HubiDoorOpenedEvent {
  type: "door_opened";
  /**
   * @minItems 2
   * @maxItems 2
   */
  rooms: [number, number];
  doors_left: number;
}
/**
 * A piece asked the resident of its room.
 *
 * `answer` is 'tip' (which follows) or 'no idea', both of which spend the resident; or 'asked before',
 * 'open the door' (every door is found) or 'guard him' (Hubi is in this room), which do not.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiAskedEvent".
 */
export interface HubiAskedEvent {
  type: "asked";
  piece: string;
  room: number;
  answer: string;
}
/**
 * A door lies between two residents, such as 'black bat' and 'white toad', or just 'bat' and 'toad'.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiDoorTipEvent".
 */
export interface HubiDoorTipEvent {
  type: "door_tip";
  /**
   * The room whose resident speaks.
   */
  speaker: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  between: [string, string];
}
/**
 * Hubi is with a resident, such as 'white owl', or just 'owl'.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiHubiTipEvent".
 */
export interface HubiHubiTipEvent {
  type: "hubi_tip";
  /**
   * The room whose resident speaks; None is the narrator.
   */
  speaker: number | null;
  resident: string;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiHubiWokeEvent".
 */
export interface HubiHubiWokeEvent {
  type: "hubi_woke";
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiHubiMovedEvent".
 */
export interface HubiHubiMovedEvent {
  type: "hubi_moved";
}
/**
 * A lone piece walked into his room.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiHubiFoundEvent".
 */
export interface HubiHubiFoundEvent {
  type: "hubi_found";
  piece: string;
  room: number;
}
/**
 * A second piece walked in, and everyone has won.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiHubiCaughtEvent".
 */
export interface HubiHubiCaughtEvent {
  type: "hubi_caught";
  piece: string;
  room: number;
}
/**
 * Midnight draws nearer. `sky` is 'sunset', 'stars' or 'night'.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiDuskEvent".
 */
export interface HubiDuskEvent {
  type: "dusk";
  sky: string;
}
/**
 * Time is up, and everyone has lost.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiMidnightEvent".
 */
export interface HubiMidnightEvent {
  type: "midnight";
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassIntroductionEvent".
 */
export interface CompassIntroductionEvent {
  type: "introduction";
  level: number;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassSwitchedOffEvent".
 */
export interface CompassSwitchedOffEvent {
  type: "switched_off";
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassWhoPlaysEvent".
 */
export interface CompassWhoPlaysEvent {
  type: "who_plays";
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassRegisteredEvent".
 */
export interface CompassRegisteredEvent {
  type: "registered";
  piece: string;
}
/**
 * Registration cannot end without these: 'mouse', 'rabbit' or both.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassMissingEvent".
 */
export interface CompassMissingEvent {
  type: "missing";
  animals: string[];
}
/**
 * Those who registered cannot finish the built house, so registration begins again.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassUnfitTeamEvent".
 */
export interface CompassUnfitTeamEvent {
  type: "unfit_team";
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassWhoStartsEvent".
 */
export interface CompassWhoStartsEvent {
  type: "who_starts";
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassNotPlayingEvent".
 */
export interface CompassNotPlayingEvent {
  type: "not_playing";
  piece: string;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassOuterWallEvent".
 */
export interface CompassOuterWallEvent {
  type: "outer_wall";
  piece: string;
  direction: string;
}
/**
 * Each resident lives in two rooms, so `side` names the landscape on that side of the house.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassPositionEvent".
 */
export interface CompassPositionEvent {
  type: "position";
  piece: string;
  room: number;
  side: string;
}
/**
 * The harp, and then these events once more.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassRepeatEvent".
 */
export interface CompassRepeatEvent {
  type: "repeat";
  events: CompassEvent[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassReminderEvent".
 */
export interface CompassReminderEvent {
  type: "reminder";
  piece: string;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassFellAsleepEvent".
 */
export interface CompassFellAsleepEvent {
  type: "fell_asleep";
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassWokeUpEvent".
 */
export interface CompassWokeUpEvent {
  type: "woke_up";
}
/**
 * A take-back leaves a wall to `pull` out, a door to `shut`, a `piece` to move back or `chips` to fix.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassUndoEvent".
 */
export interface CompassUndoEvent {
  type: "undo";
  pull: string | null;
  shut: boolean;
  piece: string | null;
  chips: boolean;
}
/**
 * The view has gone back to an earlier moment. This is told at a table, and is no part of a history.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "TakenBackEvent".
 */
export interface TakenBackEvent {
  type: "taken_back";
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassInGame".
 */
export interface CompassInGame {
  game: "hubi";
  options: HubiPublicOptions;
  turn: number;
  to_move: string | null;
  bonus_move: boolean;
  winners: string[];
  pieces: {
    [k: string]: number;
  };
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
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiPublicOptions".
 */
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
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiWall".
 */
export interface HubiWall {
  /**
   * @minItems 2
   * @maxItems 2
   */
  rooms: [number, number];
  wall: "free" | "mouse hole" | "rabbit window" | "solid" | "door" | "open door";
}
/**
 * Where the tips allow a door and Hubi to be. Both are empty with the option `chips` off.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiChips".
 */
export interface HubiChips {
  /**
   * Each is the two rooms beside a wall.
   */
  key: [number, number][];
  ghost: number[];
}
/**
 * The secrets, once the game is over.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassReveal".
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiReveal".
 */
export interface HubiReveal {
  house: string;
  /**
   * His room, if he has woken.
   */
  hubi: number | null;
  walls: HubiWall[];
  /**
   * The rooms that he has been in, in order.
   */
  trail: number[];
}
/**
 * One event, and how to tell it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassScene".
 */
export interface CompassScene {
  event: CompassEvent;
  /**
   * The keys of the catalogue's lines that tell it.
   */
  say: string[];
  view?: CompassView;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "CompassUpdate".
 */
export interface CompassUpdate {
  kind: "compass";
  /**
   * 0 at first, and one more for each accepted command.
   */
  version: number;
  to_move: string | null;
  legal_actions: string[];
  view: CompassView;
  board_facts: CompassBoardFacts;
  over: boolean;
  /**
   * The secrets, once the game is over.
   */
  reveal: HubiReveal | null;
  /**
   * This device is the host.
   */
  host: boolean;
  /**
   * What the command that led to this version made happen. Stale for a device that missed a version.
   */
  scenes: CompassScene[];
  /**
   * This device may take the last move back.
   */
  take_back: boolean;
  /**
   * The seconds until it wants a 'tick'.
   */
  tick_in: number | null;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Endings".
 */
export interface Endings {
  endings: Ending[];
}
/**
 * A buddy tells what it is about to do. `lines` were chosen before it moved.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "PlanEvent".
 */
export interface PlanEvent {
  type: "plan";
  piece: string;
  reason: string;
  places: number[];
  lines: string[];
}
/**
 * The person who plays the ghost is to choose a room, has chosen one, or has been caught.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HiderCueEvent".
 */
export interface HiderCueEvent {
  type: "hider_cue";
  moment: "choosing" | "chosen" | "caught";
  lines: string[];
}
/**
 * The same players begin again.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "NewGameEvent".
 */
export interface NewGameEvent {
  type: "new_game";
}
/**
 * A grown-up has made this game the last.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "LastGameEvent".
 */
export interface LastGameEvent {
  type: "last_game";
}
/**
 * It is no longer the last.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "MoreGamesEvent".
 */
export interface MoreGamesEvent {
  type: "more_games";
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffTurnEvent".
 */
export interface HuffTurnEvent {
  type: "turn";
  pig: string;
}
/**
 * The pig went from space `start` to `space`, of this `kind`, passing `skipped` taken ones at the end.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffRolledEvent".
 */
export interface HuffRolledEvent {
  type: "rolled";
  pig: string;
  pips: number;
  start: number;
  space: number;
  kind: string;
  skipped: number;
}
/**
 * The pig has a choice. `stage` is 'straw', 'wood', 'brick', 'wolf' or 'removal'.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffChoosingEvent".
 */
export interface HuffChoosingEvent {
  type: "choosing";
  pig: string;
  stage: string;
}
/**
 * A stage had nothing to offer, and is skipped.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffNoChoiceEvent".
 */
export interface HuffNoChoiceEvent {
  type: "no_choice";
  pig: string;
  stage: string;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffTookEvent".
 */
export interface HuffTookEvent {
  type: "took";
  pig: string;
  element: string;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffStoleEvent".
 */
export interface HuffStoleEvent {
  type: "stole";
  pig: string;
  victim: string;
  element: string;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffRemovedEvent".
 */
export interface HuffRemovedEvent {
  type: "removed";
  pig: string;
  victim: string;
  element: string;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffPassedEvent".
 */
export interface HuffPassedEvent {
  type: "passed";
  pig: string;
}
/**
 * The wolf blew at `victim`'s house, and `fallen` went back to the pile.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffBlewEvent".
 */
export interface HuffBlewEvent {
  type: "blew";
  pig: string;
  victim: string;
  strong: boolean;
  fallen: string[];
}
/**
 * The pig's house is complete, as the `place`th. Only with `play_on` can the game go on after it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffBuiltEvent".
 */
export interface HuffBuiltEvent {
  type: "built";
  pig: string;
  place: number;
  game_over: boolean;
}
/**
 * The wolf blew. `falls` are the materials to take off the house by hand.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "WolfBreathEvent".
 */
export interface WolfBreathEvent {
  type: "breath";
  strong: boolean;
  falls: string[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "WolfDieEvent".
 */
export interface WolfDieEvent {
  type: "die";
  pips: number;
}
/**
 * A whole game, secrets included. docs/records.md describes it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "GameRecord".
 */
export interface GameRecord {
  format: number;
  game: string;
  /**
   * Text, if JavaScript would round the number.
   */
  seed: number | string;
  options: {
    [k: string]: unknown;
  };
  steps: string[];
  decoration?: {
    [k: string]: string;
  };
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiUpdate".
 */
export interface HubiUpdate {
  kind: "hubi";
  /**
   * 0 at first, and one more for each accepted command.
   */
  version: number;
  to_move: string | null;
  legal_actions: string[];
  view: HubiView;
  board_facts: HubiBoardFacts;
  over: boolean;
  /**
   * The secrets, once the game is over.
   */
  reveal: HubiReveal | null;
  /**
   * This device is the host.
   */
  host: boolean;
  /**
   * What the command that led to this version made happen. Stale for a device that missed a version.
   */
  scenes: HubiScene[];
  /**
   * This device may take the last move back.
   */
  take_back: boolean;
  seats: {
    [k: string]: Seat;
  };
  hider?: Hider;
  /**
   * A little child has had three turns that led nowhere.
   */
  hint_due: boolean;
  /**
   * Once the game is over, the level that 'next level' would begin, if there is one.
   */
  next_level: number | null;
  /**
   * What this game is dressed up with, by kind, such as its treat. It changes nothing in play.
   */
  decoration: {
    [k: string]: string;
  };
  /**
   * No game may follow this one.
   */
  last_game: boolean;
}
/**
 * `Game.view()`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiView".
 */
export interface HubiView {
  game: "hubi";
  options: HubiPublicOptions;
  turn: number;
  to_move: string | null;
  bonus_move: boolean;
  winners: string[];
  /**
   * Each piece's room.
   */
  pieces: {
    [k: string]: number;
  };
  /**
   * Those that have been found.
   */
  walls: HubiWall[];
  /**
   * The directions in which a known wall will never let the piece to move through.
   */
  barred: string[];
  /**
   * By room.
   */
  residents: string[];
  /**
   * The rooms whose residents have been asked.
   */
  spent: number[];
  hubi_awake: boolean;
  /**
   * His room, while he is revealed.
   */
  hubi_seen: number | null;
  chips: HubiChips;
  sky: "day" | "sunset" | "stars" | "night" | "midnight";
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiBoardFacts".
 */
export interface HubiBoardFacts {
  plan: HubiFloorPlan;
  /**
   * The rooms that somebody has been in, whose lamps are on.
   */
  lit: number[];
  tip: HubiStandingTip | null;
  /**
   * If false, `help` is "Stay here".
   */
  may_bring_tip: boolean;
  /**
   * The directions in which the piece to move may get through.
   */
  open_ways: string[];
}
/**
 * Rooms are numbered row by row.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiFloorPlan".
 */
export interface HubiFloorPlan {
  /**
   * The rooms in a row, and in a column.
   */
  side: number;
  /**
   * Each inner wall, as its two rooms.
   */
  slots: number[][];
  /**
   * By room: the room beyond each of its inner walls, by direction.
   */
  exits: {
    [k: string]: number;
  }[];
  /**
   * The room in which each piece starts.
   */
  corners: {
    [k: string]: number;
  };
}
/**
 * One event, and how to tell it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiScene".
 */
export interface HubiScene {
  event: HubiEvent;
  /**
   * The keys of the catalogue's lines that tell it.
   */
  say: string[];
  view?: HubiView;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Seat".
 */
export interface Seat {
  bot: string | null;
  little: boolean;
  claimed: boolean;
  /**
   * This device moves for it.
   */
  mine: boolean;
  /**
   * The ids of whoever of the family plays it, and of their face.
   */
  person?: string;
  face?: string;
}
/**
 * The person who plays the ghost.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Hider".
 */
export interface Hider {
  /**
   * At this device.
   */
  mine: boolean;
  /**
   * At a device that no seeker looks at. Otherwise the seekers close their eyes for each choice.
   */
  alone: boolean;
  /**
   * The game waits for the choice, and nobody is to move.
   */
  choosing: boolean;
  person?: string;
  face?: string;
  /**
   * While choosing: what this device says, also after a reload.
   */
  say?: string[];
  /**
   * While choosing, for the hider's device only: each action, with its room.
   */
  choices?: {
    [k: string]: number;
  };
  /**
   * The ghost's room, for the hider's device only. Unless it is `alone`, only while choosing.
   */
  place?: number | null;
  /**
   * Shaped like `reveal`, for a hider who is `alone` only.
   */
  secrets?: {
    [k: string]: unknown;
  };
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffUpdate".
 */
export interface HuffUpdate {
  kind: "huff";
  /**
   * 0 at first, and one more for each accepted command.
   */
  version: number;
  to_move: string | null;
  legal_actions: string[];
  view: HuffView;
  board_facts: HuffBoardFacts;
  over: boolean;
  /**
   * The secrets, once the game is over.
   */
  reveal: HuffReveal | null;
  /**
   * This device is the host.
   */
  host: boolean;
  /**
   * What the command that led to this version made happen. Stale for a device that missed a version.
   */
  scenes: HuffScene[];
  /**
   * This device may take the last move back.
   */
  take_back: boolean;
  seats: {
    [k: string]: Seat;
  };
  hider?: Hider;
  /**
   * A little child has had three turns that led nowhere.
   */
  hint_due: boolean;
  /**
   * Once the game is over, the level that 'next level' would begin, if there is one.
   */
  next_level: number | null;
  /**
   * What this game is dressed up with, by kind, such as its treat. It changes nothing in play.
   */
  decoration: {
    [k: string]: string;
  };
  /**
   * No game may follow this one.
   */
  last_game: boolean;
}
/**
 * `Game.view()`.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffView".
 */
export interface HuffView {
  game: "huff";
  options: HuffPublicOptions;
  turn: number;
  to_move: string | null;
  stage: string | null;
  /**
   * The last roll.
   */
  die: number | null;
  /**
   * The pigs whose houses stand, in the order in which they finished.
   */
  built: string[];
  winners: string[];
  pigs: {
    [k: string]: HuffPig;
  };
  pile: string[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffPublicOptions".
 */
export interface HuffPublicOptions {
  players: string[];
  older_players: boolean;
  wood_chance: number;
  board: string[];
  quick: boolean;
  gentle_wolf: boolean;
  head_start: {
    [k: string]: number;
  };
  play_on: boolean;
  die: number[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffPig".
 */
export interface HuffPig {
  /**
   * None once it has left the track.
   */
  space: number | null;
  house: string[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffBoardFacts".
 */
export interface HuffBoardFacts {
  offers: HuffOffer[];
  /**
   * The spaces on which the pig that is about to roll may land.
   */
  reach: number[];
  /**
   * The house that the wolf starts pointed at: the fullest, as the rulebook advises.
   */
  aim: string | null;
  /**
   * The space on which this turn began.
   */
  origin: number;
  /**
   * By pig, what is in each place of its house.
   */
  houses: {
    [k: string]: {
      [k: string]: string | null;
    };
  };
  /**
   * The pile, by material.
   */
  stacks: {
    [k: string]: string[];
  };
  example: HuffExample;
}
/**
 * A legal action, taken apart.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffOffer".
 */
export interface HuffOffer {
  action: string;
  verb: "roll" | "pass" | "take" | "remove" | "steal" | "blow";
  /**
   * Such as 'straw window'. None for a roll, a pass and a blow.
   */
  element: string | null;
  /**
   * Whose house loses the element, or is blown at. None for the pile.
   */
  house: string | null;
  /**
   * The element's place in that house.
   */
  source: string | null;
  /**
   * The place in the player's own house to which the element goes.
   */
  target: string | null;
}
/**
 * What the introduction acts out.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffExample".
 */
export interface HuffExample {
  /**
   * The space on which each pig begins.
   */
  starts: {
    [k: string]: number;
  };
  /**
   * The first player rolls so many, and lands here.
   */
  pips: number;
  space: number;
  house: {
    [k: string]: string | null;
  };
  /**
   * The materials that a weak breath takes, and a strong one.
   */
  breaths: string[][];
}
/**
 * Huff and Puff has no secrets.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffReveal".
 */
export interface HuffReveal {}
/**
 * One event, and how to tell it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffScene".
 */
export interface HuffScene {
  event: HuffEvent;
  /**
   * The keys of the catalogue's lines that tell it.
   */
  say: string[];
  view?: HuffView;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Guest".
 */
export interface Guest {
  id: string;
  /**
   * Those that it has claimed.
   */
  pieces: string[];
  /**
   * It has the table open in a page.
   */
  present: boolean;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Guests".
 */
export interface Guests {
  guests: Guest[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Health".
 */
export interface Health {
  status: string;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "History".
 */
export interface History {
  events: GameEvent[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiBoxContents".
 */
export interface HubiBoxContents {
  /**
   * How many of each wall there are to build with.
   */
  walls: {
    [k: string]: number;
  };
  /**
   * The pieces that get through each wall.
   */
  passes: {
    [k: string]: string[];
  };
  chips: number;
  plan: HubiFloorPlan;
  /**
   * By room.
   */
  residents: string[];
  levels: number[];
  /**
   * Those that end at midnight.
   */
  timed_levels: number[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiBuilt".
 */
export interface HubiBuilt {
  /**
   * Those that are placed so far.
   */
  walls: HubiBuiltWall[];
  /**
   * The team for which it is judged.
   */
  players: string[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiBuiltWall".
 */
export interface HubiBuiltWall {
  /**
   * @minItems 2
   * @maxItems 2
   */
  rooms: [number, number];
  wall: string;
}
/**
 * A house that is whole and fair.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiFinished".
 */
export interface HubiFinished {
  /**
   * As the option `house` takes it.
   */
  text: string;
  code: string;
  level: number;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiStoredHouse".
 */
export interface HubiStoredHouse {
  walls: HubiBuiltWall[];
  players: string[];
  format: 2;
  /**
   * Only its outside is shown.
   */
  hidden: boolean;
  /**
   * Where it has been played since it was hidden, oldest first.
   */
  tables: string[];
  /**
   * Milliseconds since 1970.
   */
  made: number;
  /**
   * The id of the finished house that this is a new version of, and replaces once it is hidden.
   */
  replaces: string | null;
}
/**
 * What to show of an unfair house.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiUnfair".
 */
export interface HubiUnfair {
  kind: "shut_in" | "out_of_reach" | "shut_door";
  piece: string;
  /**
   * Where it gets stuck.
   */
  room: number;
  /**
   * The rooms that it can get to.
   */
  reached: number[];
  /**
   * The slots that stop it.
   */
  blocked: [number, number][];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HubiVerdict".
 */
export interface HubiVerdict {
  /**
   * What is wrong so far, as a refusal.
   */
  problem: {
    [k: string]: unknown;
  } | null;
  unfair: HubiUnfair | null;
  finished: HubiFinished | null;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "HuffBoxContents".
 */
export interface HuffBoxContents {
  track: string[];
  /**
   * The space on which each pig begins.
   */
  starts: {
    [k: string]: number;
  };
  /**
   * How many of each there are.
   */
  elements: {
    [k: string]: number;
  };
  /**
   * How many of each part make a house.
   */
  plan: {
    [k: string]: number;
  };
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Invitation".
 */
export interface Invitation {
  invitation: string;
  /**
   * The link, if other devices can reach the server.
   */
  url: string | null;
  /**
   * The link's QR code, as an image's address.
   */
  qr: string | null;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Item".
 */
export interface Item {
  kind: string;
  id: string;
  version: number;
  body: {
    [k: string]: unknown;
  };
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "ItemChange".
 */
export interface ItemChange {
  /**
   * The version that was read, or 0 for a new item.
   */
  version: number;
  body: {
    [k: string]: unknown;
  };
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "ItemPage".
 */
export interface ItemPage {
  items: Item[];
  more: boolean;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Joining".
 */
export interface Joining {
  invitation: string;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Link".
 */
export interface Link {
  /**
   * None if no other device can reach the server.
   */
  url: string | null;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "NewTable".
 */
export interface NewTable {
  /**
   * The name of a game, or of a stand-in.
   */
  game: string;
  options?: {
    [k: string]: unknown;
  } | null;
  seats?: {
    [k: string]: {
      bot?: string | null;
      little?: boolean;
      person?: string | null;
      face?: string | null;
    };
  } | null;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Pruned".
 */
export interface Pruned {
  pruned: number;
  kept: number;
  /**
   * The finished games of the pruned tables.
   */
  pictures: number;
  /**
   * How many of each kind, such as 'house'.
   */
  items: {
    [k: string]: number;
  };
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Pruning".
 */
export interface Pruning {
  /**
   * Days since a table's last command.
   */
  older_than: number;
  /**
   * Counts the tables, and deletes none.
   */
  dry_run?: boolean;
}
/**
 * Its keys depend on the question.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Query".
 */
export interface Query {}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Question".
 */
export interface Question {
  question: string;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Records".
 */
export interface Records {
  records: GameRecord[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Refusal".
 */
export interface Refusal {
  /**
   * A stable word for programs.
   */
  code: string;
  /**
   * The cause and the cure, in English.
   */
  message: string;
  /**
   * The label 'refusal.KEY' says the same in each language.
   */
  key: string;
  /**
   * For that label's holes.
   */
  values: {
    [k: string]: unknown;
  };
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Replay".
 */
export interface Replay {
  ending: Ending;
  /**
   * How many steps the whole game has: the position at the start, and one for each move.
   */
  length: number;
  /**
   * From the one that was asked for.
   */
  steps: ReplayStep[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "ReplayStep".
 */
export interface ReplayStep {
  update: GameUpdate;
  /**
   * What the table did not tell, as `Game.reveal()` has it.
   */
  secrets: {
    [k: string]: unknown;
  };
}
/**
 * What a set-up comes to.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Resolved".
 */
export interface Resolved {
  /**
   * Every option, as the game would have it.
   */
  options: {
    [k: string]: unknown;
  };
  /**
   * The least and the most that each number can be while the rest stay; for some, by colour.
   */
  ranges: {
    [k: string]:
      | [number, number]
      | {
          /**
           * @minItems 2
           * @maxItems 2
           */
          [k: string]: [number, number];
        };
  };
}
/**
 * One event, and how to tell it.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "WolfScene".
 */
export interface WolfScene {
  event: WolfEvent;
  /**
   * The keys of the catalogue's lines that tell it.
   */
  say: string[];
  view?: WolfView;
}
/**
 * What each button did last.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "WolfView".
 */
export interface WolfView {
  wolf: WolfBreathEvent | null;
  die: WolfDieEvent | null;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "SetUp".
 */
export interface SetUp {
  options?: {
    [k: string]: unknown;
  } | null;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "WolfUpdate".
 */
export interface WolfUpdate {
  kind: "wolf";
  /**
   * 0 at first, and one more for each accepted command.
   */
  version: number;
  to_move: string | null;
  legal_actions: string[];
  view: WolfView;
  board_facts: WolfBoardFacts;
  over: boolean;
  /**
   * The secrets, once the game is over.
   */
  reveal: WolfReveal;
  /**
   * This device is the host.
   */
  host: boolean;
  /**
   * What the command that led to this version made happen. Stale for a device that missed a version.
   */
  scenes: WolfScene[];
  /**
   * This device may take the last move back.
   */
  take_back: boolean;
  /**
   * The seconds until it wants a 'tick'.
   */
  tick_in: number | null;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "WolfBoardFacts".
 */
export interface WolfBoardFacts {
  /**
   * A model, which shows what to take off the real one.
   */
  house: {
    [k: string]: string | null;
  };
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Summaries".
 */
export interface Summaries {
  tables: Summary[];
}
/**
 * How a list of saved games shows a table.
 *
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Summary".
 */
export interface Summary {
  kind: string;
  players: string[];
  faces?: {
    [k: string]: string;
  };
  turn: number;
  over: boolean;
  id: string;
  /**
   * Seconds since 1970.
   */
  played_at: number;
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "TableCopy".
 */
export interface TableCopy {
  played_at: number;
  setup: {
    [k: string]: unknown;
  };
  entries: {
    [k: string]: unknown;
  }[];
  /**
   * When each finished game ended, where that is known.
   */
  ended?: number[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "TableIds".
 */
export interface TableIds {
  ids: string[];
}
/**
 * This interface was referenced by `Wire`'s JSON-Schema
 * via the `definition` "Tokens".
 */
export interface Tokens {
  /**
   * The tokens that this device holds, by the table's id.
   */
  tokens: {
    [k: string]: string;
  };
}

export const HUFF_PLACES = ["window 1", "window 2", "window 3", "window 4", "door 1", "wall 1"];
