// Loads a board with its art.

import { loadBoard } from "../games";
import { loadSprites } from "../ui/files";

export async function loadBoardWithArt(kind: string) {
  const module = await loadBoard(kind);
  await Promise.all(module.sprites.map(loadSprites));
  return module;
}
