// Every sound effect. All are soft, since the listeners are four, and end within three seconds.

import type { Part } from "./synth";
import { chime, clack, note } from "./synth";

/**
 * A call that is made several times.
 * @param times When each begins.
 */
const repeated = (times: number[], call: (n: number) => Part): Part[] =>
  times.map((after, n) => ({ ...call(n), after }));

const evenly: (count: number, apart: number, from?: number) => number[] = (count, apart, from = 0) =>
  Array.from({ length: count }, (_, n) => from + n * apart);

export const EFFECTS = {
  tap: [{ hertz: [880, 990], seconds: 0.09, level: 0.22 }],
  step: [{ wave: "triangle", hertz: [330, 620], seconds: 0.14, level: 0.32 }],
  bump: [{ wave: "triangle", hertz: [260, 130, 190, 120], seconds: 0.42, level: 0.45 }],
  drop: [{ hertz: [900, 320], seconds: 0.18, swell: 0.05, level: 0.16 }, ...clack(260, 0.16, 0.36)],
  chip: [...chime(note(19), 0, 0.16, 0.16), ...chime(note(24), 0.06, 0.22, 0.14)],
  // A creak is a run of tiny slips.
  creak: Array.from({ length: 26 }, (_, n) => ({
    wave: "triangle",
    hertz: [380 + 11 * n + 40 * Math.sin(n / 2.5)],
    after: 0.04 * n - 0.0004 * n * n,
    seconds: 0.07,
    level: 0.12 + 0.14 * Math.sin((Math.PI * n) / 26),
  })),
  harp: [-5, 0, 2, 4, 7, 9, 12, 16].flatMap((step, n) => chime(note(step), 0.075 * n, 1.1, 0.15)),
  bell: chime(note(-3), 0, 2.4, 0.3, [2, 2.4, 3, 4.2]),
  howl: [
    { hertz: [330, 520, 590, 560, 580, 520, 400], seconds: 1.3, swell: 0.35, level: 0.17 },
    { hertz: [660, 1040, 1180, 1120, 1160, 1040, 800], seconds: 1.3, swell: 0.4, level: 0.025 },
  ],
  die: [0, 0.11, 0.2, 0.33, 0.42, 0.55].flatMap((after, n) => clack(n % 2 ? 820 : 660, after, 0.26 - n / 50)),
  // Two little puffs, so that a weak breath is told from a strong one by ear.
  wind: [0, 0.4].map((after) => ({
    wave: "noise",
    hertz: [1500, 1000],
    after,
    seconds: 0.32,
    swell: 0.08,
    level: 0.45,
  })),
  gale: [
    { wave: "noise", hertz: [350, 900, 1300, 800, 400], seconds: 2, swell: 0.3, level: 0.8 },
    { hertz: [520, 820, 900, 700, 480], seconds: 1.9, swell: 0.5, level: 0.04 },
  ],
  rustle: [0, 0.08, 0.19].map((after, n) => ({
    wave: "noise",
    hertz: [3000 + 500 * n],
    after,
    seconds: 0.14,
    swell: 0.03,
    level: 0.2,
  })),
  inhale: [{ wave: "noise", hertz: [500, 900, 1700], seconds: 0.6, swell: 0.45, level: 0.3 }],
  // What the wind does to straw, to wood that holds, to wood that goes, and to brick.
  swish: [
    { wave: "noise", hertz: [5000], seconds: 0.12, level: 0.5 },
    { hertz: [1200, 2800], after: 0.08, seconds: 0.35, swell: 0.05, level: 0.13 },
  ],
  rattle: evenly(11, 0.07).flatMap((after, n) => clack(n % 2 ? 430 : 370, after, 0.17)),
  clatter: [0, 0.1, 0.6, 0.68, 0.8, 0.9].flatMap((after, n) => clack(420 - 40 * n, after, 0.34)),
  clink: [26, 31].flatMap((step, n) => chime(note(step), 0.12 * n, 0.4, 0.15, [2.76])),
  pant: repeated(evenly(4, 0.3), (n) => ({
    wave: "noise",
    hertz: n % 2 ? [700, 500] : [1100, 1400],
    seconds: 0.22,
    swell: 0.08,
    level: 0.4,
  })),
  knock: [...clack(340, 0, 0.4), ...clack(300, 0.15, 0.4)],
  click: [...clack(2400, 0, 0.22), ...clack(700, 0.09, 0.3)],
  fanfare: [
    ...[-5, 0, 4, 7, 4, 7].flatMap((step, n) => chime(note(step), 0.14 * n + (n > 3 ? 0.14 : 0), 0.5, 0.18)),
    ...[0, 4, 7, 12].flatMap((step) => chime(note(step), 1.05, 1.5, 0.085)),
  ],
  lamp: chime(note(16), 0, 0.7, 0.13, [2.76]),
  twinkle: [31, 28, 26, 28, 33].flatMap((step, n) => chime(note(step), 0.09 * n, 0.4, 0.11, [])),
  pour: repeated(evenly(14, 0.075), (n) => ({
    hertz: [700 + 45 * n + 160 * (n % 3), 1100 + 60 * n],
    seconds: 0.08,
    level: 0.17,
  })),
  munch: repeated([0, 0.24, 0.48], () => ({ wave: "noise", hertz: [1400, 450], seconds: 0.2, level: 0.9 })),

  // What is poked answers in its own voice.
  owl: [
    { hertz: [400, 420, 390], seconds: 0.22, swell: 0.06, level: 0.22 },
    { hertz: [380, 400, 350, 330], after: 0.36, seconds: 0.55, swell: 0.1, level: 0.22 },
  ],
  bat: repeated([0, 0.1, 0.2, 0.42], () => ({
    hertz: [3400, 2300],
    seconds: 0.07,
    swell: 0.02,
    level: 0.13,
  })),
  toad: repeated([...evenly(5, 0.032), ...evenly(7, 0.028, 0.3)], (n) => ({
    wave: "sawtooth",
    hertz: [n < 5 ? 190 : 260, 150],
    seconds: 0.07,
    level: 0.24,
  })),
  centipede: evenly(12, 0.06).flatMap((after, n) => clack(n % 2 ? 1500 : 1250, after, 0.13)),
  squeak: repeated([0, 0.17], (n) => ({
    hertz: [1400, 2100 + 300 * n, 1800],
    seconds: 0.13,
    swell: 0.04,
    level: 0.13,
  })),
  giggle: repeated(evenly(5, 0.13), (n) => ({
    wave: "triangle",
    hertz: [1150 - 70 * n, 1300 - 70 * n, 950 - 70 * n],
    seconds: 0.1,
    swell: 0.025,
    level: 0.19,
  })),
  oink: repeated([0, 0.25], () => ({
    wave: "sawtooth",
    hertz: [170, 330, 290, 150],
    seconds: 0.17,
    swell: 0.05,
    level: 0.15,
  })),
  baa: repeated(evenly(8, 0.085), (n) => ({
    wave: "sawtooth",
    hertz: [470 - 6 * n, 440 - 6 * n],
    seconds: 0.11,
    swell: 0.03,
    level: 0.13,
  })),
  snore: [
    ...repeated(evenly(14, 0.045), (n) => ({
      wave: "triangle",
      hertz: [150 + 5 * n],
      seconds: 0.06,
      level: 0.12 + n / 80,
    })),
    { hertz: [1250, 700], after: 0.85, seconds: 0.6, swell: 0.15, level: 0.06 },
  ],
  // A wave, and a boat's horn beyond it.
  sea: [
    { wave: "noise", hertz: [500, 2200, 1500, 900], seconds: 1.8, swell: 0.7, level: 0.3 },
    { wave: "triangle", hertz: [196], after: 0.9, seconds: 0.8, swell: 0.15, level: 0.14 },
  ],
  // A cuckoo.
  forest: repeated([0, 0.28, 0.85, 1.13], (n) => ({
    hertz: [note(n % 2 ? 3 : 7)],
    seconds: 0.22,
    swell: 0.04,
    level: 0.17,
  })),
  // A yodel, and its echo.
  mountains: repeated([0, 0.18, 0.36, 1, 1.18, 1.36], (n) => ({
    wave: "triangle",
    hertz: [note([-7, 2, 9][n % 3])],
    seconds: 0.28,
    swell: 0.05,
    level: n < 3 ? 0.2 : 0.07,
  })),
  // The bells of a little tower.
  village: [14, 10, 12, 5].flatMap((step, n) => chime(note(step), 0.3 * n, 1, 0.15, [2, 2.4])),
} satisfies Record<string, Part[]>;

export type Effect = keyof typeof EFFECTS;
