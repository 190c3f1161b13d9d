// Sprites in a scene: how every board, story, replay and album picture places its figures.
// Lengths are the scene's own units, y runs down, and a sprite is placed by its middle.

import "./sprite.css";
import { html, nothing, svg, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { art } from "./art";
import { part } from "./gradually";
import { type Attributes, attributes, type Markup } from "./render";

/** Pixels: the least that a finger can hit. */
export const FINGER = 49;

/** The part of a scene that always shows. Whatever lies outside it spills over. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Spot {
  x: number;
  y: number;
  /** Its width, and its height unless that is given. */
  size: number;
  /** Degrees, clockwise. */
  turn?: number;
}

export interface Sprite extends Spot {
  /** Its name within its scene, by which it is animated and keeps its element. */
  id: string;
  /** Symbols laid over each other, or `svg` templates in a box 100 wide. */
  look: (string | TemplateResult<2>)[];
  height?: number;
  mirrored?: boolean;
  /** What `currentColor` means in its art. */
  colour?: string;
  /** Classes. `floats` and `points` are shared. */
  kind?: string;
  /** Such as `data-figure`, or `data-poke` for a toy. */
  attributes?: Attributes;
  /** Makes it a button: its `aria-label`, and `data-action`, `data-ask`, `data-say` or `data-key`. */
  control?: Attributes;
  tapped?: (event: MouseEvent) => unknown;
}

const boxHeight = ({ size, height = size }: Omit<Sprite, "id">) => (100 * height) / size;

function drawing(it: Omit<Sprite, "id">) {
  const height = boxHeight(it);
  const transform = `rotate(${it.turn ?? 0} 50 ${height / 2})${it.mirrored ? " matrix(-1 0 0 1 100 0)" : ""}`;
  const layers = it.look.map((look) => (typeof look === "string" ? art(look, 0, 0, 100, height) : look));
  return svg`<g transform=${transform} color=${it.colour ?? nothing}>${layers}</g>`;
}

/** Without a listener of its own, a browser would hand a tap on a toy to the nearest button. */
const keepTap = () => {};

/** Each sprite is an element of its own, so that moving it repaints nothing. */
function sprite(it: Sprite, box: Box) {
  const { x, y, size, height = size } = it;
  const across = (units: number) => `${((100 * units) / box.width).toFixed(3)}%`;
  const down = (units: number) => `${((100 * units) / box.height).toFixed(3)}%`;
  const corner = `left:${across(x - size / 2 - box.x)};top:${down(y - height / 2 - box.y)}`;
  return html`<div
    class="sprite ${it.kind ?? ""}"
    data-sprite=${it.id}
    style="${corner};width:${across(size)};height:${down(height)}"
    .sprite=${it}
    @click=${it.attributes?.["data-poke"] ? keepTap : nothing}
    ${attributes(it.attributes ?? {})}
  >
    <svg viewBox="0 0 100 ${boxHeight(it)}" aria-hidden="true">${part(() => drawing(it))}</svg>
    ${it.control ? html`<button type="button" ${attributes(it.control)} @click=${it.tapped}></button>` : nothing}
  </div>`;
}

/**
 * Fits `box` into the middle of its parent, which must be positioned. Within it, `var(--unit)` is one unit.
 * @param sprites From back to front.
 * @param ground Still drawings behind them: `svg` templates in the scene's units.
 */
export function scene(box: Box, sprites: Sprite[], ground: Markup = nothing) {
  const grounds = (Array.isArray(ground) ? ground : [ground]).map((it) => part(() => it));
  return html`<div class="scene-room">
    <div class="scene" style="--across:${box.width};--down:${box.height}">
      <svg class="ground" viewBox="${box.x} ${box.y} ${box.width} ${box.height}" aria-hidden="true">${grounds}</svg>
      ${repeat(
        sprites,
        (it) => it.id,
        (it) => sprite(it, box),
      )}
    </div>
  </div>`;
}

/** Sprites as part of one drawing, in the scene's units. */
export const flattened = (sprites: Omit<Sprite, "id">[]) =>
  sprites.map((it) => {
    const corner = `${it.x - it.size / 2} ${it.y - (it.height ?? it.size) / 2}`;
    return svg`<g transform="translate(${corner}) scale(${it.size / 100})">${drawing(it)}</g>`;
  });

/** A scene as one drawing that needs no style sheet, so that it can be saved as a file. */
export const still = (box: Box, sprites: Omit<Sprite, "id">[], ground: Markup = nothing) =>
  html`<svg viewBox="${box.x} ${box.y} ${box.width} ${box.height}" aria-hidden="true">${ground}${flattened(sprites)}</svg>`;

export type SpriteElement = HTMLElement & { sprite: Sprite };

/** A sprite as it was last drawn. Of two scenes that have the id, the one in front counts. */
export const findSprite = (id: string) =>
  [...document.querySelectorAll<SpriteElement>(`[data-sprite="${id}"]`)].pop();

/** Where a sprite is seen at one instant of an animation. `turn` is added to its own. */
export type Pose = Partial<Spot> & { opacity?: number; offset?: number; easing?: string; stretch?: number };

/** The keyframe that shows a sprite away from where it is drawn. `stretch` makes it that much taller. */
export function keyframe(drawn: Sprite, pose: Pose): Keyframe {
  const { x = drawn.x, y = drawn.y, size = drawn.size, turn = 0, stretch = 1, ...rest } = pose;
  const across = (100 * (x - drawn.x)) / drawn.size;
  const down = (100 * (y - drawn.y)) / (drawn.height ?? drawn.size);
  const scale = size / drawn.size;
  return {
    transform: `translate(${across}%, ${down}%) rotate(${turn}deg) scale(${scale}, ${scale * stretch})`,
    ...rest,
  };
}
