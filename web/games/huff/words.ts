// The board in words, for screen readers.

import { label, pieceName } from "../../ui/words";
import type { HuffOffer, HuffUpdate } from "../../wire";
import { partOfPlace } from "./house";

export const pigName = (pig: string) => pieceName("huff", pig);
const elementName = (element: string) => label(`huff.element.${element.replace(" ", "_")}`);

export const nameOf = ({ verb, element, house }: HuffOffer) =>
  label(`huff.do.${verb}`, {
    element: element ? elementName(element) : "",
    pig: house ? pigName(house) : "",
  });

function counted(names: string[]) {
  const counts = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? label("huff.read.several", { name, count }) : name;
  });
  return counts.join(", ") || label("huff.read.nothing");
}

export function describe({ view, board_facts: { houses, reach } }: HuffUpdate) {
  const { board, players } = view.options;
  const kindAt = (space: number) => label(`huff.space.${board[space]}`);
  const sentences = players.flatMap((colour) => {
    const { space, house } = view.pigs[colour];
    const pig = pigName(colour);
    if (space === null || view.built.includes(colour)) return [label("huff.read.home", { pig })];
    const empty = Object.keys(houses[colour]).filter((place) => !houses[colour][place]);
    const lacks = counted(empty.map((place) => label(`huff.part.${partOfPlace(place)}`)));
    const rolls = colour === view.to_move && reach.length > 0;
    return [
      label("huff.read.stands", { pig, number: space + 1, spaces: board.length, kind: kindAt(space) }),
      label("huff.read.house", { has: counted(house.map(elementName)), lacks }),
      ...(rolls ? [label("huff.read.ahead", { kinds: reach.map(kindAt).join(", ") })] : []),
    ];
  });
  if (view.winners.length) return [...sentences, label("huff.read.tea")];
  sentences.push(label("huff.read.pile", { has: counted(view.pile.map(elementName)) }));
  if (view.die) sentences.push(label("huff.read.die", { pips: view.die }));
  if (view.to_move) sentences.push(label("huff.read.keys"));
  return sentences;
}
