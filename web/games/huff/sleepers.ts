// Who is tucked in after the last game: the pigs, and the wolf too.

import { sleepingPiece } from "../../table/bedroom";
import { label } from "../../ui/words";
import sleepersArt from "./art/sleepers.svg?url";

export const sprites = sleepersArt;

export const sleepers = (pieces: string[]) => [
  ...pieces.map((piece) => sleepingPiece("huff", piece)),
  { awake: "wolf", asleep: "wolf-asleep", name: label("title.wolf"), colour: "var(--orange)" },
];
