// Waiting and moving.

const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const whenAborted = (signal: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    if (signal.aborted) resolve();
    else signal.addEventListener("abort", () => resolve(), { once: true });
  });

/** Resolves after so many milliseconds, or as soon as the signal aborts. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (milliseconds <= 0 || signal?.aborted) return resolve();
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, milliseconds);
    signal?.addEventListener("abort", end);
  });
}

let lastFrame = Promise.resolve();

/**
 * Resolves when the next frame has been painted; for a second caller, a frame later.
 * An old tablet draws a few pictures in a frame's time, so each part of a large change waits for this.
 */
export function ownFrame() {
  if (reducedMotion() || document.hidden) return Promise.resolve();
  const painted = () => new Promise<void>((done) => requestAnimationFrame(() => setTimeout(done)));
  // A page that goes out of sight draws no frames, so a timer stands by.
  lastFrame = lastFrame.then(() => Promise.race([painted(), pause(250)]));
  return lastFrame;
}

/** Plays an animation to its end: at once with reduced motion, and as soon as `skip` aborts. */
export async function animate(
  element: Element | null | undefined,
  frames: Keyframe[],
  options: KeyframeAnimationOptions,
  skip?: AbortSignal,
) {
  if (!element) return;
  const animation = element.animate(frames, options);
  const length = Number(animation.effect?.getComputedTiming().endTime);
  const finish = () => (Number.isFinite(length) ? animation.finish() : animation.cancel());
  if (reducedMotion() || skip?.aborted || document.hidden) return finish();
  // A page that goes out of sight draws no frames, so a timer stands by.
  await Promise.race([animation.finished.catch(() => {}), pause(Math.min(length + 250, 60_000), skip)]);
  if (animation.playState === "running") finish();
}
