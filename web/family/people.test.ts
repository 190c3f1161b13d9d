import { beforeEach, expect, test } from "vitest";
import sample from "../../tests/samples/person-1.json";
import type { Item, Items } from "../backends/types";
import { remember, settings } from "../ui/settings";
import { addPerson, changePerson, family, loadFamily, removePerson } from "./people";
import { captioned, countWin, followSeats, forgetLessons, isLearnt, learn, winsBelow } from "./progress";

const stored = new Map<string, Item>();
let beforeNextPut: (() => void) | undefined;

const items = {
  list: async () => structuredClone([...stored.values()]),
  get: async (_: string, id: string) => structuredClone(stored.get(id) ?? null),
  delete: async (_: string, id: string) => void stored.delete(id),
  async put(item: Item) {
    beforeNextPut?.();
    beforeNextPut = undefined;
    if (item.version !== (stored.get(item.id)?.version ?? 0)) throw { code: "stale_version" };
    return stored.set(item.id, { ...item, version: item.version + 1 }).get(item.id);
  },
} as Items;

const store = (id: string, body: object, version = 1) =>
  stored.set(id, { kind: "person", id, version, body });

const seat = (...people: (string | undefined)[]) =>
  followSeats(people.map((person) => ({ person, bot: null, little: false, claimed: false, mine: true })));

beforeEach(async () => {
  await loadFamily(items);
  stored.clear();
  store("zoe", sample);
  remember({ learnt: [], winsBelow: {} });
  await loadFamily(items);
});

test("a person of format 1 opens whole, and a damaged one with plain values", async () => {
  store("odd", { name: 7, pieces: null, learnt: "all" });
  await loadFamily(items);
  const { format: _, ...whole } = sample;
  expect(family.people).toContainEqual({ id: "zoe", ...whole });
  expect(family.people).toContainEqual(
    expect.objectContaining({ id: "odd", name: "", pieces: {}, learnt: [] }),
  );
});

test("quick changes are all stored, in order", async () => {
  const { id } = addPerson("child-1");
  for (const name of ["B", "Be", "Ben"]) changePerson(id, () => ({ name }));
  removePerson("zoe");
  await loadFamily(items);
  expect([...stored.values()].map(({ body }) => body)).toMatchObject([
    { format: 1, face: "child-1", name: "Ben" },
  ]);
});

test("a change keeps what another tab has stored meanwhile", async () => {
  beforeNextPut = () => store("zoe", { ...sample, name: "Zo", later: true }, 2);
  await changePerson("zoe", () => ({ little: false }));
  expect(stored.get("zoe")?.body).toMatchObject({ name: "Zo", later: true, little: false });
});

test("a lesson is given until everyone at the table has had it", async () => {
  const { id } = addPerson("child-1");
  seat("zoe");
  expect(isLearnt("intro.hubi")).toBe(true);
  seat("zoe", id);
  expect(isLearnt("intro.hubi")).toBe(false);
  learn("intro.hubi");
  await loadFamily(items);
  expect(isLearnt("intro.hubi")).toBe(true);
  seat("zoe", undefined);
  expect(isLearnt("intro.hubi")).toBe(false);
  learn("intro.hubi");
  expect(settings.learnt).toEqual(["intro.hubi"]);
  captioned.add("hubi.lesson.key");
  forgetLessons();
  expect(captioned.size).toBe(0);
  expect([settings, ...family.people].flatMap(({ learnt }) => learnt)).toEqual([]);
});

test("wins count for those who played", () => {
  const { id } = addPerson("child-1");
  seat("zoe");
  countWin("hubi.2");
  expect(winsBelow("hubi.2")).toBe(3);
  for (const other of [id, undefined]) {
    seat(other);
    expect(winsBelow("hubi.2")).toBe(0);
  }
});
