// After the last game everyone on this device stays asleep, until a grown-up lifts it or the morning comes.

import { remember, settings } from "./settings";

const MORNING_HOUR = 6;

/** Six o'clock, local time, on the first morning after `time`. Both are milliseconds since 1970. */
export function morningAfter(time: number) {
  const morning = new Date(time);
  if (morning.getHours() >= MORNING_HOUR) morning.setDate(morning.getDate() + 1);
  return morning.setHours(MORNING_HOUR, 0, 0, 0);
}

export const isBedtime = () => Date.now() < settings.bedtime.until;

export function liftBedtime() {
  remember({ bedtime: { ...settings.bedtime, until: 0 } });
}
