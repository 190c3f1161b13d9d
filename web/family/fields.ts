// What a grown-up may say about each of the family.

import "./fields.css";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { iconButton } from "../ui/buttons";
import { face } from "../ui/faces";
import { fieldOf, note, section, switchField } from "../ui/fields";
import { label } from "../ui/words";
import { changePerson, family, LONGEST_NAME, type Person, personName, removePerson } from "./people";

function personFields(person: Person) {
  const { id } = person;
  function rename(event: Event) {
    const name = fieldOf(event).value;
    changePerson(id, () => ({ name }));
  }
  return html`<div class="person-fields" role="group" aria-label=${personName(person)}>
    ${face(person.face)}
    <input type="text" data-key="family.name" aria-label=${label("family.name")} placeholder=${label("family.name")}
      maxlength=${LONGEST_NAME} autocomplete="off" spellcheck="false" .value=${person.name} @input=${rename}>
    ${iconButton("family.remove", "icon-trash", () => removePerson(id))}
    ${switchField("setup.seat.little", "icon-little", person.little, (little) => changePerson(id, () => ({ little })))}
  </div>`;
}

export const familySection = () =>
  family.people.length
    ? section(
        "family.title",
        html`${repeat(family.people, ({ id }) => id, personFields)}`,
        note("family.about"),
      )
    : nothing;
