// Be Hubi: the rooms among which the person who plays him chooses.

import type { Stage } from "../../types";
import { label } from "../../ui/words";
import type { Hider } from "../../wire";
import { pictured } from "./house/things";
import { aboveWrists, area, type Offer, ring } from "./targets";
import { roomLabel } from "./words";

/** While Hubi chooses, the large button shows him and nobody else. */
export const HUBI_CHOOSES: Offer = { things: () => [], button: () => ({ symbol: "ghost" }) };

/** The rooms have no `data-action`, since listening mode would then say their names aloud. */
export function hidingOffer(stage: Stage, { choices = {}, place, alone }: Hider): Offer {
  return {
    task: ["hubi.hider.choose"],
    things: (grid, facts) => [
      ...Object.entries(choices).flatMap(([action, room]) => {
        const control = { "aria-label": roomLabel(facts, room), "data-hide": room };
        const ghost = pictured(`choice ${room}`, "signs", grid.spot(room, [72, 70, 46]), "chip-ghost");
        return [
          ring(grid, room),
          { ...ghost, kind: "bounces" },
          area(action, aboveWrists(grid, grid.box(room)), { control, tapped: () => stage.act(action) }),
        ];
      }),
      ...(place == null || alone
        ? []
        : [pictured("hider", "pieces", grid.spot(place, [52, 50, 70]), "ghost")]),
    ],
    button: () => ({
      symbol: "ghost",
      badge: "icon-bot-random",
      control: { "aria-label": label("hubi.hider.chance"), "data-key": "hubi.hider.chance", "data-say": "" },
      tapped: () => stage.act("chance"),
    }),
  };
}
