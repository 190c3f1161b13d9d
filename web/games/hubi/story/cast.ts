// Who is in the story, and how they look tonight.

import { svg } from "lit-html";
import type { Figure, StoryPage } from "../../../table/story-page";
import type { Spot, Sprite } from "../../../ui/sprite";
import { label } from "../../../ui/words";
import type { HubiUpdate } from "../../../wire";
import costumesArt from "./art/costumes.svg?url";
import friendsArt from "./art/friends.svg?url";
import placesArt from "./art/places.svg?url";
import treatsArt from "./art/treats.svg?url";

/** What a game's story is about. Python chooses the treat and the costume. */
export interface Evening {
  /** The pieces that play. */
  friends: string[];
  treat: string;
  costume?: string;
}

export const STORY_SPRITES = [placesArt, friendsArt, treatsArt, costumesArt];

export const FRIENDS: Record<string, { animal: string; fur: string; clothes: string }> = {
  red: { animal: "mouse", fur: "#d5c8c2", clothes: "#e2503f" },
  yellow: { animal: "mouse", fur: "#d9a877", clothes: "#ffcf3f" },
  green: { animal: "rabbit", fur: "#f7ecdc", clothes: "#45a56b" },
  blue: { animal: "rabbit", fur: "#c39a78", clothes: "#3f86d8" },
};
const WINGED = ["bee", "dragon"];

export const eveningOf = ({
  view,
  decoration: { treat, costume },
}: Pick<HubiUpdate, "view" | "decoration">): Evening => ({
  friends: view.options.players,
  treat,
  costume,
});

/** The treat and, once he has woken, Hubi's costume, for a screen reader. */
export function describeEvening({
  view,
  decoration: { treat, costume },
}: Pick<HubiUpdate, "view" | "decoration">) {
  const tonight = label("hubi.story.say.tonight", { treat: label(`hubi.story.treat.${treat}`) });
  const dress = label("hubi.story.say.costume", { costume: label(`hubi.story.costume.${costume}`) });
  return view.hubi_awake ? [tonight, dress] : [tonight];
}

export function dressed(pose: string, costume?: string) {
  if (!costume) return [pose];
  // In a hug, wings would hide the friends' faces.
  const spread = WINGED.includes(costume) && pose !== "ghost-hugged";
  return [...(spread ? [`wings-${costume}`] : []), pose, `costume-${costume}`];
}

/** A friend points and hugs to the right. With no `face`, it smiles. */
export interface Pose {
  legs?: "standing" | "sitting" | "dangling";
  arms?: "down" | "up" | "pointing" | "hugging";
  face?: "glad" | "gasping";
}

/** Parts of `art/friends.svg`, in a friend's fur and clothes. */
export function doll(piece: string, parts: (string | false | undefined)[]) {
  const { fur, clothes } = FRIENDS[piece];
  const uses = parts.filter(Boolean).map((part) => svg`<use href="#doll-${part}" />`);
  return [
    svg`<g fill=${fur} color=${clothes} stroke="#4a2c20" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round">${uses}</g>`,
  ];
}

export const posed = (piece: string, { legs = "standing", arms = "down", face }: Pose = {}) =>
  doll(piece, [
    legs,
    `arms-${arms}`,
    piece,
    face && `${FRIENDS[piece].animal}-${face}`,
    legs === "sitting" && "soles",
  ]);

export const CHEERING: Pose = { arms: "up", face: "glad" };

/** The friends around the picnic blanket, from back to front. The middle is left for Hubi and the treat. */
export function onBlanket(friends: string[], poseAt: (place: number) => Pose = () => ({})): Figure[] {
  const alone: (side: number) => Spot = (side) => ({ x: side * 128, y: 64, size: 134, turn: side * -5 });
  const behind: (side: number) => Spot = (side) => ({ x: side * 94, y: 46, size: 100, turn: side * -4 });
  const before: (side: number) => Spot = (side) => ({ x: side * 154, y: 84, size: 104, turn: side * -4 });
  const spots = [
    [alone(-1), alone(1)],
    [behind(-1), alone(1), before(-1)],
    [behind(-1), behind(1), before(-1), before(1)],
  ][friends.length - 2];
  return friends.map((piece, n) => ({
    ...spots[n],
    look: posed(piece, { legs: "sitting", ...poseAt(n) }),
    mirrored: spots[n].x > 0,
  }));
}

/** Gives the friends who are on the blanket another pose. */
export function changePoses(
  page: StoryPage,
  sitting: Sprite[],
  friends: string[],
  poseAt: (place: number) => Pose,
) {
  for (const [n, { look }] of onBlanket(friends, poseAt).entries()) page.change(sitting[n], { look });
}

/** Where Hubi is seen in the round window of the attic, from the garden. */
export const ATTIC_WINDOW = { x: 122, y: -129, size: 40 };
/** The owl who watches the garden from the tree. */
export const GARDEN_OWL = { x: -146, y: -79, size: 54, look: ["owl-white"] };
