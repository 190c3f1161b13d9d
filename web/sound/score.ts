// Our three tunes, and the night around them. Each is written as bars of notes, where "-" is a rest.

import type { Part } from "./synth";
import { chime, clack, note } from "./synth";

export type Mood = "exploring" | "chase" | "midnight";
export type Instrument = (hertz: number, after: number) => Part[];
export interface Tune {
  barSeconds: number;
  melodyOn: Instrument;
  melody: string[];
  bassOn: Instrument;
  /** It goes on alone for one round after each melody, so that the tune never nags. */
  bass: string[];
  night: (bar: number) => Part[];
}

const musicBox: Instrument = (hertz, after) => chime(hertz, after, 2, 0.2, [2, 4]);
const harp: Instrument = (hertz, after) => [
  { wave: "triangle", hertz: [hertz], after, seconds: 2.2, level: 0.17 },
];
const tiptoe: Instrument = (hertz, after) => [
  { wave: "triangle", hertz: [hertz], after, seconds: 0.4, level: 0.3 },
];
const xylophone: Instrument = (hertz, after) => chime(hertz, after, 0.55, 0.24, [3]);

const cricket: (after: number, hertz: number) => Part[] = (after, hertz) =>
  [0, 0.05, 0.1, 0.45, 0.5, 0.55].map((chirp) => ({
    hertz: [hertz],
    after: after + chirp,
    seconds: 0.04,
    swell: 0.015,
    level: 0.018,
  }));

const BREEZE: Part = { wave: "noise", hertz: [300, 620, 350], seconds: 5, swell: 2.2, level: 0.1 };

/** Their rounds share no factor with each other or a tune, so the night seldom repeats itself. */
const garden = (bar: number) => [
  ...(bar % 3 === 0 ? cricket(0.6, 4300) : []),
  ...(bar % 5 === 2 ? cricket(1.3, 3900) : []),
  ...(bar % 7 === 4 ? [BREEZE] : []),
];

const CLOCK = [0, 0.7, 1.4, 2.1].flatMap((after, n) => clack(n % 2 ? 900 : 1150, after, 0.05));

const bars: (text: string) => string[] = (text) => text.split("|").map((bar) => bar.trim());

export const TUNES: Record<Mood, Tune> = {
  // A lullaby in three.
  exploring: {
    barSeconds: 2.6,
    melodyOn: musicBox,
    melody: bars(`E5 - G5 - C6 B5 | A5 - - E5 G5 - | F5 - A5 - G5 F5 | D5 - - - - - |
      E5 - G5 - D6 C6 | A5 - C6 - - A5 | G5 F5 D5 - B4 D5 | C5 - - - - -`),
    bassOn: harp,
    bass: bars("C3 G3 E4 | A3 C4 E4 | F3 C4 A4 | G3 B3 D4 | C3 G3 E4 | F3 C4 A4 | G3 D4 F4 | C3 G3 E4"),
    night: garden,
  },
  // On tiptoe, in D Dorian: playful, where a plain minor would be spooky.
  chase: {
    barSeconds: 2.2,
    melodyOn: xylophone,
    melody: bars(`D5 - F5 - A5 A5 - - | B5 - A5 G5 - D5 - - | F5 - A5 - C6 C6 - - | B5 G5 - E5 - - - - |
      - A5 - F5 - D5 E5 F5 | G5 - B5 - D6 - B5 - | A5 - - E5 G5 - E5 - | D5 - A4 - D5 - - -`),
    bassOn: tiptoe,
    bass: bars(`D3 A3 F3 A3 | G3 D4 B3 D4 | F3 C4 A3 C4 | E3 B3 G3 B3 |
      D3 A3 F3 A3 | G3 D4 B3 D4 | A3 E4 C4 E4 | D4 A3 D3 -`),
    night: (bar) => (bar % 2 ? [] : garden(bar)),
  },
  // The clock ticks under a tune that climbs.
  midnight: {
    barSeconds: 2.8,
    melodyOn: musicBox,
    melody: bars(
      `A5 - E5 - | B5 - E5 - | C6 - A5 F5 | B5 - - - | C6 - G5 - | D6 - A5 - | E6 - C6 A5 | B5 - G5 -`,
    ),
    bassOn: harp,
    bass: bars("A3 E4 | G3 E4 | F3 C4 | E3 B3 | E3 C4 | F3 D4 | A3 E4 | G3 D4"),
    night: (bar) => [...CLOCK, ...(bar % 5 === 0 ? [BREEZE] : [])],
  },
};

/** @param name Such as "C4", which is middle C. */
const hertzOf = ([letter, octave]: string) =>
  note("C D EF G A B".indexOf(letter) + 12 * (Number(octave) - 5));

const played: (bar: string, instrument: Instrument, seconds: number) => Part[] = (bar, instrument, seconds) =>
  bar
    .split(" ")
    .flatMap((name, n, all) => (name === "-" ? [] : instrument(hertzOf(name), (seconds * n) / all.length)));

/**
 * All that sounds in one bar.
 * @param bar Counted from 0, for ever.
 */
export function partsOf({ barSeconds, melody, melodyOn, bass, bassOn, night }: Tune, bar: number) {
  return [
    ...played(melody[bar % (2 * melody.length)] ?? "-", melodyOn, barSeconds),
    ...played(bass[bar % bass.length], bassOn, barSeconds),
    ...night(bar),
  ];
}
