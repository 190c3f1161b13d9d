// The board in words, for screen readers.

import { SLOTS } from "./layout";
import { partOf } from "./meadow";

export type Stage = import("../../types").Stage;

export const pigName = (stage: Stage, pig: string) => stage.label(`huff.piece.${pig}`);
const elementName = (stage: Stage, element: string) =>
  stage.label(`huff.element.${element.replace(" ", "_")}`);

export const nameOf = (stage: Stage, { verb, element, house }: import("../../wire").HuffOffer) =>
  stage.label(`huff.do.${verb}`, {
    element: element ? elementName(stage, element) : "",
    pig: house ? pigName(stage, house) : "",
  });

function counted(stage: Stage, names: string[]) {
  const counts = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? stage.label("huff.read.several", { name, count }) : name;
  });
  return counts.join(", ") || stage.label("huff.read.nothing");
}

export function describe(stage: Stage, view: import("../../wire").HuffView) {
  const { board, players } = view.options;
  const elements = (all: string[]) =>
    counted(
      stage,
      all.map((element) => elementName(stage, element)),
    );
  const kindAt = (space: number) => stage.label(`huff.space.${board[space % board.length]}`);
  const sentences = [];
  for (const colour of players) {
    const { space, house } = view.pigs[colour];
    const pig = pigName(stage, colour);
    if (space === null || view.built.includes(colour)) {
      sentences.push(stage.label("huff.read.home", { pig }));
      continue;
    }
    const lacking = [...SLOTS];
    for (const element of house) lacking.splice(lacking.indexOf(partOf(element)), 1);
    sentences.push(
      stage.label("huff.read.stands", { pig, number: space + 1, spaces: board.length, kind: kindAt(space) }),
      stage.label("huff.read.house", {
        has: elements(house),
        lacks: counted(
          stage,
          lacking.map((part) => stage.label(`huff.part.${part}`)),
        ),
      }),
    );
    if (colour === view.to_move && view.stage === "roll") {
      const kinds = [1, 2, 3, 4, 5, 6].map((pips) => kindAt(space + pips)).join(", ");
      sentences.push(stage.label("huff.read.ahead", { kinds }));
    }
  }
  if (view.winners.length) return [...sentences, stage.label("huff.read.tea")];
  sentences.push(stage.label("huff.read.pile", { has: elements(view.pile) }));
  if (view.die) sentences.push(stage.label("huff.read.die", { pips: view.die }));
  if (view.to_move) sentences.push(stage.label("huff.read.keys"));
  return sentences;
}
