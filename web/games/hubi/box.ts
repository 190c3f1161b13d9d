import { menu } from "../../ui/menu";
import type { HubiBoxContents } from "../../wire";

/** What is in the game's box, as the rules tell it. */
export const box = () => menu.games.hubi.box as HubiBoxContents;
