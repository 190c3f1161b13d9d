// The end of a game: the board's ending, and then what the page offers. The voice never urges another game.

import { countWin, winsBelow } from "../../family/progress";
import { tuckIn } from "../../table/bedroom";
import { sleepingTable } from "../../table/bedtime";
import { atOnce } from "../../table/stage";
import { isLastGame, seatsOf, takesPart } from "../../table/state";
import type { Update } from "../../types";
import { iconButton, namedButton } from "../../ui/buttons";
import { choosePieces } from "./dialogs";
import type { Play } from "./play";

const WINS_BEFORE_NEXT_LEVEL = 3;

const isWon = ({ view }: Update) =>
  "winners" in view && Array.isArray(view.winners) && view.winners.length > 0;

/** The level above this game's, if it was won and there is one, with the players' wins on the way to it. */
function climb(update: Update) {
  const level = isWon(update) ? update.next_level : null;
  const name = `${update.kind}.${level}`;
  return level ? { level, name, wins: winsBelow(name) } : null;
}

export async function playEnding(
  play: Play,
  update: Update,
  { fresh, skip }: { fresh: boolean; skip: AbortSignal },
) {
  const { board, stage, director } = play;
  // A grown-up may switch "Last game" on or off after the end, which is no new ending.
  const switched = update.scenes.some(({ event }) => ["last_game", "more_games"].includes(event.type));
  const how = { fresh: fresh && !switched, skip };
  const next = how.fresh && climb(update);
  if (next) countWin(next.name);
  stage.overlay.show();
  await board.ending?.(update, how);
  if (sleepingTable() !== play.id) return;
  // Skipping the ending leads to bedtime, and does not skip that too.
  director.presenter.renew();
  const sleepers = board.sleepers?.(Object.keys(seatsOf(update)));
  if (sleepers) await tuckIn(fresh ? stage : atOnce(stage), sleepers);
}

/** The buttons after the ending. */
export function whatNext(play: Play) {
  if (isLastGame(play.update)) return null;
  const begin = (command: string) => () =>
    takesPart(play.update) ? play.director.command(command) : choosePieces(play);
  const next = climb(play.update);
  return [
    namedButton("page.play_again", "icon-replay", begin("play afresh"), { class: "named go" }),
    next && next.wins >= WINS_BEFORE_NEXT_LEVEL
      ? iconButton("table.next_level", `icon-level-${next.level}`, begin("next level"))
      : null,
  ];
}
