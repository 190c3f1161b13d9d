// A finished game of Huff and Puff in the album: the wolf at tea, before the winner's house.

import { label, pieceName } from "../../ui/words";
import type { Ending, HuffView } from "../../wire";
import { teaPicture } from "./tea";

export { sprites } from "./board";

/** The album hands a game only its own endings. */
const viewOf = ({ view }: Ending) => view as unknown as HuffView;

export const picture = (ending: Ending) => teaPicture(viewOf(ending));

export function words(ending: Ending) {
  const pigs = viewOf(ending).winners.map((pig) => pieceName("huff", pig));
  return label("huff.album.built", { pigs: pigs.join(", ") });
}
