// Who is tucked in after the last game: the friends, and Hubi.

import { sleepingPiece } from "../../../table/bedroom";
import sleepersArt from "./art/sleepers.svg?url";

export const sprites = sleepersArt;

export const sleepers = (pieces: string[]) => [
  ...pieces.map((piece) => sleepingPiece("hubi", piece)),
  { awake: "ghost", asleep: "ghost-asleep", name: "Hubi", colour: "var(--plum)" },
];
