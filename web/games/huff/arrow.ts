// The bold arrows that show where the wolf blows, and where an element would go.

import { svg } from "lit-html";
import type { Spot, Sprite } from "../../ui/sprite";

/** How far an arrow may bow to one side, in hundredths of its length. The straightest come first. */
const BOWS = [10, 18, 26, 36, 50].flatMap((bow) => [-bow, bow]);

/** Where a line from `from` meets an oval round a spot, which reaches so many of its widths across and down. */
export function edgeOf({ x, y, size }: Spot, across: number, down: number, from: Spot): Spot {
  const share = size / Math.hypot((from.x - x) / across, (from.y - y) / down);
  return { x: x + (from.x - x) * share, y: y + (from.y - y) * share, size };
}

/** @param avoid Round things. The arrow bows so that it covers as few as it can. */
export function arrow(id: string, from: Spot, to: Spot, colour: string, wide: number, avoid: Spot[] = []) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(across, down);
  const [{ bow, points }] = BOWS.map((it) => {
    const bow = across < 0 ? -it : it;
    const points = Array.from({ length: 33 }, (_, n) => {
      const [t, aside] = [n / 32, (bow * n * (32 - n)) / 25600];
      return { x: from.x + t * across - aside * down, y: from.y + t * down + aside * across };
    });
    const covered = avoid.filter(({ x, y, size }) =>
      points.some((at) => Math.hypot(at.x - x, at.y - y) < size / 2 + wide),
    );
    return { bow, points, covers: covered.length };
  }).sort((a, b) => a.covers - b.covers);
  const head = (100 * wide * 1.5) / length;
  const tip = `translate(100 50) rotate(${(Math.atan(-bow / 28) * 180) / Math.PI}) scale(${head})`;
  const stroke = (paint: string, width: number) =>
    svg`<g fill="none" stroke=${paint} stroke-linecap="round" stroke-linejoin="round">
      <path d="M0 50q50 ${bow * 2} 100 0" stroke-width=${head * width} />
      <path d="M-1.1-1 0 0-1.1 1" transform=${tip} stroke-width=${width} />
    </g>`;
  const sprite: Sprite = {
    id,
    x: from.x + across / 2,
    y: from.y + down / 2,
    size: length,
    turn: (Math.atan2(down, across) * 180) / Math.PI,
    look: [stroke("var(--ink)", 1.05), stroke("var(--paper)", 0.85), stroke(colour, 0.52)],
  };
  return { ...sprite, points };
}
