// The compass's face: four player buttons with lamps at its corners, four directions, and help in the middle.

import "./dial.css";
import { html, svg } from "lit-html";
import { art, picture } from "../../../ui/art";
import { label } from "../../../ui/words";
import type { CompassFace } from "../../../wire";
import { box } from "../box";
import { cellOf, WAYS } from "../grid";
import type { Hold } from "./hold";

/** The star of light round a lamp that is on, so that it differs in shape from one that is off. */
const SHINE =
  "M50-14 62 21 95 5 79 38 114 50 79 62 95 95 62 79 50 114 38 79 5 95 21 62-14 50 21 38 5 5 38 21Z";

const ray = (angle: number) => svg`<g transform="rotate(${angle} 150 150)">
  <path d="M150 52 168 132H132Z" fill="var(--dusk)" /><path d="M150 52 168 132H150Z" fill="#5b5a9c" />
</g>`;

/** The brass case and the compass rose, 300 units wide. */
export const rose = svg`
  <circle class="compass-brass" cx="150" cy="150" r="139" />
  <circle class="compass-ticks" cx="150" cy="150" r="131" pathLength="72" />
  <circle class="compass-plate" cx="150" cy="150" r="123" />
  ${[45, 135, 225, 315].map(ray)}`;

/** A landscape in a drop that points its way, 100 units wide. */
export function pointer(direction: string) {
  const { x, y, angle } = WAYS[direction];
  return svg`<path class="compass-pointer" d="M98 50 68.8 79.7A40 40 0 1 1 68.8 20.3Z" transform="rotate(${angle} 50 50)" />
    ${art(direction, 14 - 8 * x, 14 - 8 * y, 72)}`;
}

const drawing = (shapes: unknown) => html`<svg viewBox="0 0 100 100" aria-hidden="true">${shapes}</svg>`;

const directionButton = (direction: string) => html`<div
  class="compass-direction"
  role="button"
  tabindex="0"
  style="grid-area:${WAYS[direction].y + 2}/${WAYS[direction].x + 2}"
  data-action="press ${direction}"
  aria-label=${label(`hubi.direction.${direction}`)}
>${drawing(pointer(direction))}</div>`;

const helpButton = (face: CompassFace, hold: Hold) => html`<div
  class="compass-help"
  role="button"
  tabindex="0"
  style="--hold:${face.long_press}s"
  data-action="press help"
  aria-label=${label("compass.help")}
  ?data-held=${hold.isHeld()}
  @pointerdown=${hold.touched}
  @click=${hold.clicked}
>${drawing(svg`<circle class="compass-knob" cx="50" cy="50" r="42" />${art("icon-help", 19, 20, 62)}
  <circle class="compass-ring" cx="50" cy="50" r="44" pathLength="1" />`)}</div>`;

/** Each sits at the corner where its piece begins. */
function playerButton(face: CompassFace, piece: string) {
  const { column, row } = cellOf(box().plan, face.corners[piece]);
  const known = ["starter", "play", "over"].includes(face.stage);
  return html`<div
    class="compass-player ${row ? "low" : ""} ${column ? "right" : ""}"
    role="button"
    tabindex="0"
    data-action="press ${piece}"
    data-piece=${piece}
    data-lamp=${face.lamps[piece]}
    ?data-out=${known && !face.registered.includes(piece)}
    aria-label=${label(`compass.lamp.${face.lamps[piece]}`, { piece: label(`compass.piece.${piece}`) })}
  >
    ${picture(`hubi-${piece}`)}
    <span class="compass-lamp">${drawing(svg`<path class="compass-shine" d=${SHINE} />`)}</span>
  </div>`;
}

/** @param covered A sheet lies over it. */
export const dial = (face: CompassFace, hold: Hold, covered: boolean) =>
  html`<div class="compass-dial" ?inert=${covered}>
    <svg class="compass-rose" viewBox="0 0 300 300" aria-hidden="true">${rose}</svg>
    ${Object.keys(WAYS).map(directionButton)} ${helpButton(face, hold)}
    ${Object.keys(face.lamps).map((piece) => playerButton(face, piece))}
  </div>`;
