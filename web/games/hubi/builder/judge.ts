// What the builder asks of the rules. `games/hubi/builder.py` answers.

import type { Backend, Refusal } from "../../../types";
import { refusalOf } from "../../../ui/words";
import type { HubiBoxContents, HubiVerdict } from "../../../wire";
import type { House } from "./houses";
import { levelOf } from "./houses";

export type Verdict = Omit<HubiVerdict, "problem"> & { problem: Refusal | null };

export const askForBox = (backend: Backend) => backend.query("hubi", "box", {}) as Promise<HubiBoxContents>;

/** Never rejects: whatever goes wrong is the verdict's problem. */
export function ask(
  backend: Backend,
  question: "judge" | "fill",
  house: Pick<House, "walls" | "players">,
): Promise<Verdict> {
  const { walls, players } = house;
  return backend.query("hubi", question, { walls, players, level: levelOf(house) }).then(
    (answer) => answer as Verdict,
    (error) => ({ problem: refusalOf(error), walls, house: null }),
  );
}

/** The line that tells a child what is wrong. */
export function lineFor({ code, key, values }: Refusal) {
  if (code === "bad_players") return "page.too_few.hubi";
  if (key === "house_out_of_reach") return `build.out_of_reach.${values?.piece}`;
  const lines: Record<string, string> = {
    house_shut_door: "build.shut_door",
    house_doors: "build.needs_door",
    house_unfillable: "build.unfillable",
  };
  return lines[key ?? code] ?? "page.trouble";
}
