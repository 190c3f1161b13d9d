// "Last game" holds for the device: after that game every address shows its bedroom,
// until a grown-up lifts it or the morning comes.

import type { Update } from "../types";
import { remember, settings } from "../ui/settings";
import { isLastGame } from "./state";

const MORNING_HOUR = 6;

/** Six o'clock, local time, on the first morning after `time`. Both are milliseconds since 1970. */
function morningAfter(time: number) {
  const morning = new Date(time);
  if (morning.getHours() >= MORNING_HOUR) morning.setDate(morning.getDate() + 1);
  return morning.setHours(MORNING_HOUR, 0, 0, 0);
}

const isTonight = () => Date.now() < settings.bedtime.until;

/** The id of the table at which everyone sleeps, if they do. */
export const sleepingTable = () => (isTonight() && settings.bedtime.asleep ? settings.bedtime.table : null);

/** For this device alone. */
export function liftBedtime() {
  remember({ bedtime: { ...settings.bedtime, until: 0 } });
}

/**
 * Keeps this device's bedtime in step with a game's table. Returns the command that the table needs in turn, if any.
 * @param wasPlaying The device was at the table before this update.
 */
export function followBedtime(table: string, update: Update, wasPlaying: boolean) {
  const { bedtime } = settings;
  const known = bedtime.table === table;
  if (!isLastGame(update)) {
    if (known) remember({ bedtime: { table: "", until: 0, asleep: false } });
    // Leaving the last game for another makes that one the last.
    return !known && isTonight() && update.host && !update.over ? "last game on" : null;
  }
  if (known && !isTonight()) return update.host ? "last game off" : null;
  // A finished game that is opened later says nothing about tonight.
  if (!known && update.over && !wasPlaying) return null;
  if (!known || bedtime.asleep !== update.over)
    remember({ bedtime: { table, until: morningAfter(Date.now()), asleep: update.over } });
  return null;
}
