// A pig's house, with what is in each of its places.

import type { Spot, Sprite } from "../../ui/sprite";
import { HUFF_PLACES } from "../../wire";
import { drawn } from "./landscape";

/** What is in each place, such as `{"window 1": "straw window", "window 2": null}`. */
export type Places = Record<string, string | null>;

/** A house's height, for a width of one. */
export const HOUSE_SHAPE = 130 / 120;

export const materialOf = (element: string) => element.split(" ")[0];
export const partOfPlace = (place: string) => place.split(" ")[0];
export const lookOf = (element: string) => element.replace(" ", "-");

/** A spot measured from another, in widths of that one. */
export const near = ({ x, y, size }: Spot, across: number, down: number, scale = 1): Spot => ({
  x: x + across * size,
  y: y + down * size,
  size: size * scale,
});

export function placeSpot(house: Spot, place: string) {
  const n = HUFF_PLACES.indexOf(place);
  return near(house, (((n % 3) - 1) * 38) / 120, (n < 3 ? 3 : 43) / 120, 37 / 120);
}

/** The places that hold something, each with its element. */
export const filled = (places: Places) =>
  Object.entries(places).flatMap(([place, element]) => (element ? [{ place, element }] : []));

/** What is in the first house and not in the second. */
export const missing = (from: Places, to: Places) => filled(from).filter(({ place }) => !to[place]);

/** Some place for each element, where only the list of them is known. */
export function placed(elements: string[]): Places {
  const left = [...elements];
  const take = (part: string) => {
    const at = left.findIndex((element) => element.endsWith(part));
    return at < 0 ? null : left.splice(at, 1)[0];
  };
  return Object.fromEntries(HUFF_PLACES.map((place) => [place, take(partOfPlace(place))]));
}

/** The sign on the roof that tells whose house it is. */
export const emblemOf = (house: Spot) => near(house, 0, -38 / 120, 35 / 120);

const FRAME = { x: 50, y: 50 * HOUSE_SHAPE, size: 100 };

/** The frame, named `house PIG`, and then its elements, named `PIG PLACE`. */
export function houseSprites(pig: string, places: Places, spot: Spot, more: Partial<Sprite> = {}): Sprite[] {
  const outlines = HUFF_PLACES.map((place) => drawn(`slot-${partOfPlace(place)}`, placeSpot(FRAME, place)));
  const finished = Object.values(places).every(Boolean);
  const look = ["building-site", finished ? "chimney-smoke" : "ladder", `house-${pig}`, ...outlines];
  const attributes = { "data-figure": `house ${pig}` };
  return [
    { id: `house ${pig}`, ...spot, height: spot.size * HOUSE_SHAPE, look, attributes, ...more },
    ...filled(places).map(({ place, element }) => ({
      id: `${pig} ${place}`,
      ...placeSpot(spot, place),
      look: [lookOf(element)],
      attributes: { "data-element": element, "data-house": pig },
    })),
  ];
}
