// Who is tucked in after the last game: the pigs, and the wolf too.

import { BEDROOM_ART, sleepingPiece } from "../../table/bedroom";
import { label } from "../../ui/words";
import sleepersArt from "./art/sleepers.svg?url";

export const BEDTIME_SPRITES = [BEDROOM_ART, sleepersArt];

export const sleepers = (pieces: string[]) => [
  ...pieces.map((piece) => sleepingPiece("huff", piece)),
  { awake: "wolf", asleep: "wolf-asleep", name: label("title.wolf"), colour: "var(--orange)" },
];
