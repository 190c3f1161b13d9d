// The family: each person is an item of the back end. A name stays in that item, and a table gets only ids.

import type { Item, Items } from "../types";
import { FACES } from "../ui/faces";
import { newId } from "../ui/ids";
import { refused } from "../ui/notices";
import { draw } from "../ui/render";
import { label, refusalOf } from "../ui/words";

const FORMAT = 1;
export const LONGEST_NAME = 20;

export interface Person {
  id: string;
  face: string;
  name: string;
  /** Gets a little child's help. */
  little: boolean;
  /** The favourite piece, by game. */
  pieces: Record<string, string>;
  /** As the settings of these names, which count for players who have no face. */
  learnt: string[];
  winsBelow: Record<string, number>;
}

type Body = Omit<Person, "id"> & { format: number };
type Change = (person: Person) => Partial<Person>;

/** In the order of their faces, so that each keeps a place. */
export const family = { people: [] as Person[] };

let items: Items;
/** Reads and writes take turns, so that none undoes another. */
let turn: Promise<unknown> = Promise.resolve();
let unwritten = 0;

/** A restored file can hold anything. */
function read({ id, body }: Item<Partial<Body>>): Person {
  return {
    id,
    face: String(body.face),
    name: typeof body.name === "string" ? body.name.slice(0, LONGEST_NAME) : "",
    little: body.little === true,
    pieces: Object(body.pieces),
    learnt: Array.isArray(body.learnt) ? body.learnt : [],
    winsBelow: Object(body.winsBelow),
  };
}

function show(people: Person[]) {
  const place = (person: Person) => FACES.indexOf(person.face);
  family.people = people.sort((one, other) => place(one) - place(other) || one.id.localeCompare(other.id));
  draw();
}

function write(step: () => Promise<unknown>) {
  unwritten++;
  turn = turn
    .then(step)
    .catch(refused)
    .finally(() => unwritten--);
  return turn;
}

/** If the back end cannot be reached, the people stay as they were. */
export async function loadFamily(from: Items) {
  items = from;
  await turn;
  const before = turn;
  const found = await items.list<Body>("person").catch(() => null);
  if (found && turn === before && !unwritten) show(found.map(read));
}

export const personOf = (id?: string) => family.people.find((person) => person.id === id);

/** A name, or else what the face looks like. */
export const personName = ({ name, face }: Pick<Person, "name" | "face">) =>
  name.trim() || label(`face.${face}`);

export function addPerson(face: string) {
  const person = read({ kind: "person", id: newId(), version: 0, body: { face } });
  const { id, ...body } = person;
  show([...family.people, person]);
  write(() => items.put({ kind: "person", id, version: 0, body: { ...body, format: FORMAT } }));
  return person;
}

/** Shows the change at once, and makes it to what is stored by then, which another tab may have changed. */
export function changePerson(id: string, change: Change) {
  async function store(): Promise<unknown> {
    const item = await items.get<Body>("person", id);
    if (!item) return;
    return items.put({ ...item, body: { ...item.body, ...change(read(item)) } }).catch((error) => {
      if (refusalOf(error).code === "stale_version") return store();
      throw error;
    });
  }
  show(family.people.map((person) => (person.id === id ? { ...person, ...change(person) } : person)));
  return write(store);
}

export function removePerson(id: string) {
  show(family.people.filter((person) => person.id !== id));
  return write(() => items.delete("person", id));
}
