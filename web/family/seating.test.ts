import { beforeEach, expect, test } from "vitest";
import type { GameEntry } from "../types";
import { menu } from "../ui/menu";
import type { Setup } from "../ui/setups";
import { family, type Person } from "./people";
import { Seating } from "./seating";

// A game that needs one of FIRSTS and one of SECONDS.
const PIECES = ["green", "red", "yellow", "blue"];
const FIRSTS = [["red"], ["yellow"], ["red", "yellow"]];
const SECONDS = [["green"], ["blue"], ["green", "blue"]];
const teams = FIRSTS.flatMap((first) => SECONDS.map((second) => [...first, ...second]));
const game = { name: "game", hider: { seat: "ghost" } } as unknown as GameEntry;

const person = (id: string, little = false) => ({ id, face: `${id}-face`, name: "Name", little }) as Person;
const [mia, ben] = [person("mia", true), person("ben")];

const seatingOf = (last: Partial<Setup> = {}) =>
  new Seating(game, { players: ["red", "green"], seats: {}, options: {}, aside: {}, ...last });

const movers = (seating: Seating) =>
  seating.players.map((piece) => `${piece} ${seating.personAt(piece)?.id ?? seating.seatOf(piece)}`);

beforeEach(() => {
  Object.assign(menu.games, { game: { pieces: PIECES, teams } });
  family.people = [mia, ben];
});

test("tapping a third piece removes no other", () => {
  const seating = seatingOf();
  seating.tap("blue");
  expect(seating.players).toEqual(["red", "green", "blue"]);
});

test("a first tap on a lit piece takes it from the robot, and a second lets it rest", () => {
  const seating = seatingOf({ players: ["red", "green", "blue"], seats: { green: "expert" } });
  seating.tap("green");
  expect(movers(seating)).toEqual(["red human", "green human", "blue human"]);
  seating.tap("green");
  expect(seating.players).toEqual(["red", "blue"]);
});

test("one face alone brings the buddy, who leaves when the team is whole", () => {
  const seating = seatingOf();
  seating.sit(mia, "yellow");
  expect(movers(seating)).toEqual(["yellow mia", "blue buddy"]);
  seating.sit(ben, "green");
  expect(movers(seating)).toEqual(["yellow mia", "green ben"]);
});

test("two who cannot play together keep their pieces and get the buddy", () => {
  const seating = seatingOf();
  seating.sit(mia, "yellow");
  seating.sit(ben, "red");
  expect(movers(seating)).toEqual(["yellow mia", "red ben", "blue buddy"]);
});

test("the buddy is a piece with which the menu lets the team play", () => {
  menu.games.game.teams = [["red", "blue"]];
  expect(seatingOf({ players: ["red"] }).players).toEqual(["red", "blue"]);
});

test("last time's buddy comes back as a buddy, and still gives way", () => {
  const seating = seatingOf({ buddy: "green" });
  expect(movers(seating)).toEqual(["red human", "green buddy"]);
  seating.tap("blue");
  expect(movers(seating)).toEqual(["red human", "blue human"]);
});

test("a face leaves a tapped piece lit, and two faces can swap", () => {
  const seating = seatingOf();
  seating.tap("green");
  seating.sit(mia, "red");
  seating.sit(ben, "blue");
  seating.sit(ben, "red");
  expect(movers(seating)).toEqual(["green human", "red ben", "blue mia"]);
});

test("a table is told ids and who is little, and no name", () => {
  const seating = seatingOf({ seats: { green: "little" } });
  seating.sit(mia, "red");
  seating.sit(ben, "green");
  expect(seating.tableSeats).toEqual({
    red: { bot: null, little: true, person: "mia", face: "mia-face" },
    green: { bot: null, little: false, person: "ben", face: "ben-face" },
  });
});

test("whoever hides has no piece", () => {
  const seating = seatingOf();
  seating.sit(mia, "red");
  seating.sit(ben, "green");
  seating.hide(ben);
  expect(movers(seating)).toEqual(["red mia", "green buddy"]);
  expect(seating.tableSeats.ghost).toEqual({ person: "ben", face: "ben-face" });
  seating.sit(ben, "blue");
  expect(Object.keys(seating.tableSeats)).toEqual(["red", "blue"]);
});
