// Lessons and wins follow the person. Those of players who have no face follow the device.

import type { Seat } from "../types";
import { remember, settings } from "../ui/settings";
import { changePerson, family, type Person, personOf } from "./people";

type Progress = Pick<Person, "learnt" | "winsBelow">;

let seats: Seat[] = [];
/** Lessons that were only captioned. They are not shown again in this visit, but are still to be heard. */
export const captioned = new Set<string>();

/** From now on, progress is that of whoever plays these seats at this device. */
export function followSeats(all: Seat[]) {
  seats = all.filter(({ mine, bot }) => mine && !bot);
}

/** Undefined stands for the device. */
const learners = () =>
  seats.length ? [...new Set(seats.map((seat) => personOf(seat.person)))] : [undefined];

function change(learner: Person | undefined, changed: (before: Progress) => Partial<Progress>) {
  if (learner) changePerson(learner.id, changed);
  else remember(changed(settings));
}

/** Whether everyone who plays here has had a lesson. */
export const isLearnt = (lesson: string) =>
  learners().every((it) => (it ?? settings).learnt.includes(lesson));

export function learn(lesson: string) {
  for (const learner of learners())
    if (!(learner ?? settings).learnt.includes(lesson))
      change(learner, ({ learnt }) => ({ learnt: [...learnt, lesson] }));
}

export const isAnythingLearnt = () => [settings, ...family.people].some(({ learnt }) => learnt.length);

export function forgetLessons() {
  captioned.clear();
  for (const learner of [undefined, ...family.people]) change(learner, () => ({ learnt: [] }));
}

const winsOf = ({ winsBelow }: Progress, level: string) => Number(winsBelow[level]) || 0;

/** The most games that anyone who plays here has won just below a level, which is named as "GAME.2". */
export const winsBelow = (level: string) =>
  Math.max(...learners().map((it) => winsOf(it ?? settings, level)));

export function countWin(level: string) {
  for (const learner of learners())
    change(learner, (before) => ({ winsBelow: { ...before.winsBelow, [level]: winsOf(before, level) + 1 } }));
}
