// How sprites move. A sprite is first drawn where it belongs, and then shown arriving there,
// so an animation that is skipped or never played leaves the same picture.

import type { Stage } from "../types";
import { whenDrawn } from "../ui/render";
import { findSprite, keyframe, type Pose, type Sprite } from "../ui/sprite";

type Animator = Pick<Stage, "animate">;

export const SPRINGY = "cubic-bezier(0.3, 1.5, 0.6, 1)";

/** Shows a sprite in one pose after another. An empty pose is where it is drawn. */
export async function pose(
  stage: Animator,
  id: string,
  poses: Pose[] | ((sprite: Sprite) => Pose[]),
  options: KeyframeAnimationOptions,
) {
  await whenDrawn();
  const element = findSprite(id);
  if (!element) return;
  const { sprite } = element;
  const frames = (Array.isArray(poses) ? poses : poses(sprite)).map((it) => keyframe(sprite, it));
  await stage.animate(element, frames, { fill: "backwards", ...options });
}

/** @param way The poses from which and through which it comes. */
export const arrive = (
  stage: Animator,
  id: string,
  way: Pose[],
  duration: number,
  options: KeyframeAnimationOptions = {},
) => pose(stage, id, [...way, {}], { duration, easing: "ease-in-out", ...options });

export const pop = (stage: Animator, id: string, from: Pose = {}, delay = 0) =>
  arrive(stage, id, [{ size: 0, ...from }], 520, { delay, easing: SPRINGY });

export function hop(stage: Animator, id: string, iterations = 1, delay = 0) {
  const poses = ({ y, size }: Sprite) => [{ easing: "ease-out" }, { y: y - size / 7, easing: "ease-in" }, {}];
  return pose(stage, id, poses, { duration: 380, iterations, delay });
}

export function rock(stage: Animator, id: string, degrees = 6, iterations = 2, duration = 260) {
  const poses = [0, degrees, 0, -degrees, 0].map((turn) => ({ turn }));
  return pose(stage, id, poses, { duration, iterations });
}
