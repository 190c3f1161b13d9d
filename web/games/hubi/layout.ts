// How the board shares its space between the house and the panel, which holds the tip and the large button.

import type { HubiFloorPlan } from "../../wire";
import { between, Grid } from "./grid";

type Size = { width: number; height: number };

/** In pixels. Upright, the panel is below the house. Lying, it is at its right, with the house as central as it can be. */
function divide({ width, height }: Size) {
  if (height > width) {
    const panel = between(Math.round(height * 0.155), height - width * 1.2, 170);
    return { upright: true, panel, left: 0, house: { width, height: height - panel } };
  }
  const panel = between(110, width * 0.21, 340);
  const left = between(0, width - panel - height * 1.3, panel);
  return { upright: false, panel, left, house: { width: width - panel - left, height } };
}

export function layOut(plan: HubiFloorPlan, size: Size) {
  const { upright, panel, left, house } = divide({
    width: Math.max(size.width, 240),
    height: Math.max(size.height, 200),
  });
  const style = `--panel:${panel}px;--house:0 ${upright ? 0 : panel}px ${upright ? panel : 0}px ${left}px`;
  return { grid: new Grid(plan, { ...house, atBottom: !upright }), upright, style };
}
