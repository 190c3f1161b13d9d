// What the builder asks of the rules. `games/hubi/builder.py` answers.

/** @import { Backend, Refusal } from "../../../types" */
/** @import { HubiBoxContents, HubiVerdict } from "../../../wire" */
/** @import { House } from "./houses.js" */
import { refusalOf } from "../../../page/words.js";
import { levelOf } from "./houses.js";

/** @typedef {Omit<HubiVerdict, "problem"> & { problem: Refusal | null }} Verdict */

/** @param {Backend} backend */
export const askForBox = (backend) =>
  /** @type {Promise<HubiBoxContents>} */ (backend.consult("hubi", "box", {}));

/**
 * Never rejects: whatever goes wrong is the verdict's problem.
 * @param {Backend} backend
 * @param {"judge" | "fill"} question
 * @param {Pick<House, "walls" | "players">} house
 * @returns {Promise<Verdict>}
 */
export function ask(backend, question, house) {
  const { walls, players } = house;
  return backend.consult("hubi", question, { walls, players, level: levelOf(house) }).then(
    (answer) => /** @type {Verdict} */ (answer),
    (error) => ({ problem: refusalOf(error), walls, house: null }),
  );
}

/**
 * The line that tells a child what is wrong.
 * @param {Refusal} problem
 */
export function lineFor({ code, key, values }) {
  if (code === "bad_players") return "page.too_few.hubi";
  if (key === "house_out_of_reach") return `build.out_of_reach.${values?.piece}`;
  /** @type {Record<string, string>} */
  const lines = {
    house_shut_door: "build.shut_door",
    house_doors: "build.needs_door",
    house_unfillable: "build.unfillable",
  };
  return lines[key ?? code] ?? "page.trouble";
}
