// "Who is playing?": the family's faces, and the questions that follow a tap on one.

import { html, nothing } from "lit-html";
import { reply } from "../sound/speech";
import type { GameEntry } from "../types";
import { picture } from "../ui/art";
import { button, iconButton, namedButton } from "../ui/buttons";
import { answer, pieceButton, tick, toggle } from "../ui/choices";
import { openDialog } from "../ui/dialog";
import { FACES, face } from "../ui/faces";
import { gate } from "../ui/gate";
import { menu } from "../ui/menu";
import type { Attributes, Markup } from "../ui/render";
import { seatChoices, seatIcon } from "../ui/setups";
import { label } from "../ui/words";
import { familySection } from "./fields";
import { addPerson, changePerson, family, type Person, personName, personOf } from "./people";
import type { Seating } from "./seating";

/** What the faces need of a set-up, so that other screens can show them too. */
type Choosing = { game: GameEntry; seating: Seating; changed(): unknown };

/** Wraps what a choice does, so that it also closes the dialog. */
type Choice = (chosen: () => void) => () => void;

/** Says a question, and shows the choices until one is tapped. */
function ask(draft: Choosing, question: string, choices: (choice: Choice) => Markup) {
  const choice: Choice = (chosen) => () => {
    dialog.close();
    chosen();
    draft.changed();
  };
  const dialog = openDialog(question, "question", () => choices(choice));
  reply([question]);
}

export const greeting = ({ game }: Choosing, piece: string) => `page.piece.${game.name}.${piece}`;

function faceButton(person: Pick<Person, "face" | "name">, tapped: () => void, more: Attributes = {}) {
  const name = person.name.trim() ? html`<span class="person-name">${person.name}</span>` : nothing;
  const all = {
    class: "bare person",
    "aria-label": personName(person),
    "data-line": `face.${person.face}`,
    ...more,
  };
  return button(`face.${person.face}`, tapped, all, [face(person.face), name, tick(more["aria-pressed"])]);
}

function firstButton(draft: Choosing, piece: string, choice: Choice) {
  const start = choice(() => {
    draft.seating.letStart(piece);
    answer(greeting(draft, piece), "page.starts");
  });
  const more = { "data-key": `first.${piece}`, "data-line": "page.may_start" };
  return toggle("first", "icon-first", draft.seating.players[0] === piece, start, more);
}

function sit(draft: Choosing, person: Person, piece: string) {
  draft.seating.sit(person, piece);
  answer(greeting(draft, piece), draft.seating.buddy ? "page.buddy_comes" : "page.joins");
}

/** The piece that is chosen here becomes the person's favourite. */
export function askForPiece(draft: Choosing, person: Person) {
  const { seating, game } = draft;
  const present = seating.pieceOf(person);
  function chosen(piece: string) {
    changePerson(person.id, ({ pieces }) => ({ pieces: { ...pieces, [game.name]: piece } }));
    sit(draft, person, piece);
  }
  const offered = present ? menu.games[game.name].pieces : seating.free;
  const edit = () => gate(() => openDialog("page.grown_ups", "grown-ups", familySection));
  ask(
    draft,
    "page.pick_yours",
    (choice) => html`<div class="places">
        ${offered.map((piece) =>
          pieceButton(
            game.name,
            piece,
            choice(() => chosen(piece)),
          ),
        )}
      </div>
      <div class="choices">
        ${face(person.face)} ${present ? firstButton(draft, present, choice) : nothing}
        ${namedButton("family.edit", "icon-settings", edit, { "data-line": "page.grown_ups" })}
      </div>`,
  );
}

function tapFace(draft: Choosing, person: Person) {
  const { seating, game } = draft;
  const [present, favourite, { free }] = [seating.pieceOf(person), person.pieces[game.name], seating];
  if (present) {
    seating.rest(present);
    answer("page.rests");
  } else if (!free.length) answer("page.all_taken");
  else if (free.includes(favourite)) sit(draft, person, favourite);
  else if (favourite) sit(draft, person, free.find((piece) => piece === seating.buddy) ?? free[0]);
  else askForPiece(draft, person);
  draft.changed();
}

const unusedFaces = () => FACES.filter((id) => !family.people.some((person) => person.face === id));

function askForFace(draft: Choosing) {
  const choices = (choice: Choice) =>
    unusedFaces().map((id) =>
      faceButton(
        { face: id, name: "" },
        choice(() => tapFace(draft, addPerson(id))),
      ),
    );
  ask(draft, "page.pick_face", (choice) => html`<div class="people all-faces">${choices(choice)}</div>`);
}

export function askForSeat(draft: Choosing, piece: string) {
  const seatButton = (seat: string, choice: Choice) => {
    const chosen = choice(() => {
      draft.seating.seat(piece, seat);
      answer(`page.seat.${seat}`);
    });
    return toggle(`seat.${seat}`, seatIcon(seat), seat === draft.seating.seatOf(piece), chosen);
  };
  ask(
    draft,
    "page.who_plays_it",
    (
      choice,
    ) => html`<div class="choices seats">${seatChoices(draft.game.name).map((seat) => seatButton(seat, choice))}</div>
      <div class="choices">${firstButton(draft, piece, choice)}</div>`,
  );
}

/** Lets somebody play the one who hides, or nobody again. */
export function tapHider(draft: Choosing) {
  const { seating, game } = draft;
  function hide(person?: Person) {
    seating.hide(person);
    answer(`page.hider.${game.name}`);
  }
  const choices = (choice: Choice) => html`<div class="people all-faces">
    ${family.people.map((person) =>
      faceButton(
        person,
        choice(() => hide(person)),
      ),
    )}
    ${iconButton("page.seat.human", "icon-child", choice(hide), { class: "bare person" })}
  </div>`;
  if (seating.hider) {
    seating.hider = null;
    answer("page.off");
  } else if (family.people.length) ask(draft, `page.who_hides.${game.name}`, choices);
  else hide();
}

export function people(draft: Choosing) {
  const { seating } = draft;
  const known = (person: Person) =>
    faceButton(person, () => tapFace(draft, person), {
      "aria-pressed": Boolean(seating.pieceOf(person)),
      "data-hides": person === personOf(seating.hider?.id),
    });
  const invitation = family.people.length
    ? nothing
    : ["child-2", "grown-up-1", "child-7"].map((id) => face(id));
  const add = button(
    "page.new_face",
    () => askForFace(draft),
    { class: "pill new-face", "aria-label": label("family.add"), title: label("family.add") },
    [invitation, picture("icon-plus")],
  );
  return html`<div class="people" role="group" aria-label=${label("family.title")}>
    ${family.people.map(known)}${unusedFaces().length ? add : nothing}
  </div>`;
}
