// Who is tucked in after the last game: the friends, and Hubi.

import { BEDROOM_ART, sleepingPiece } from "../../../table/bedroom";
import sleepersArt from "./art/sleepers.svg?url";

export const BEDTIME_SPRITES = [BEDROOM_ART, sleepersArt];

export const sleepers = (pieces: string[]) => [
  ...pieces.map((piece) => sleepingPiece("hubi", piece)),
  { awake: "ghost", asleep: "ghost-asleep", name: "Hubi", colour: "var(--plum)" },
];
