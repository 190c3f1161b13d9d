// The stopwatch of benchmarks/page.py. It runs before the page does.

localStorage["boopuff.settings"] ??= JSON.stringify({ format: 1, learnt: ["intro.hubi", "intro.huff"] });

const phase = () => document.querySelector(".table")?.dataset.phase;

/** Called when a figure on the board is set in motion, or a moment begins. */
let moved = () => {};
const notice = (element) => element.closest("#board, .moment") && moved();
addEventListener("animationstart", ({ target }) => phase() === "scenes" && notice(target));
const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
  notice(this);
  return animate.apply(this, how);
};

/** Resolves to a time at which the next frame has been painted: the first task after it, or the frame after it. */
const painted = () =>
  new Promise((done) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now());
      port2.postMessage("");
      requestAnimationFrame(() => done(performance.now()));
    }),
  );

/** Adds the length of each frame to a list, for as long as a condition holds. */
async function countFrames(frames, goesOn) {
  let last = await new Promise(requestAnimationFrame);
  while (goesOn()) {
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
}

/** Opens a new table. Resolves to the frames until its first move is on offer. */
window.watchOpening = async (table) => {
  const [frames, backend] = [[], await (await loadInternals()).loadBackend()];
  const opened = countFrames(
    frames,
    () => !document.querySelector(`.table[data-kind="${table.game}"] [data-action]`),
  );
  location.hash = `#/table/${await backend.create(table)}`;
  await opened;
  return frames;
};

/** Times the next tap, and all that it brings about: until the next child may move, or for ten seconds of an ending. */
window.watchTap = () => {
  let [lifted, ended, answered] = [Infinity, Infinity, false];
  const found = { start: Infinity, outcome: Infinity, frames: [] };
  const toTime = new Set(["start", "outcome"]);
  addEventListener("pointerup", (event) => (lifted = event.timeStamp), { once: true, capture: true });
  moved = async () => {
    if (lifted === Infinity) return;
    const due = ["start", ...(phase() === "scenes" ? ["outcome"] : [])].filter((it) => toTime.delete(it));
    const time = due.length && (await painted());
    for (const name of due) found[name] = time - lifted;
  };
  window.watched = countFrames(found.frames, () => {
    answered ||= phase() !== "waiting";
    if (!answered && performance.now() > lifted + 30_000) throw new Error("The tap made no move.");
    if (phase() === "ending") ended = Math.min(ended, performance.now());
    return !(answered && ["waiting", "over"].includes(phase())) && performance.now() < ended + 10_000;
  }).then(() => found);
};
