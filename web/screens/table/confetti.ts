// A shower of stars and hearts, which leaves nothing behind.

import { html, picture } from "../../ui/draw";
import { animate, reducedMotion } from "../../ui/motion";

const PIECES = 22;

export async function confetti(screen: HTMLElement) {
  if (reducedMotion()) return;
  const bits = Array.from({ length: PIECES }, (_, n) =>
    html("div", {}, picture(n % 3 ? "icon-sparkle" : "icon-heart")),
  );
  const sky = html("div", { class: "confetti" }, bits);
  screen.append(sky);
  const falls = bits.map((bit, n) => {
    const [x, drift] = [(100 * n) / PIECES, 20 * Math.random() - 10];
    const frames = [
      { transform: `translate(${x}vw, -12vh)` },
      { transform: `translate(${x + drift}vw, 105vh) rotate(${drift * 40}deg)` },
    ];
    return animate(bit, frames, {
      duration: 2400 + 1600 * Math.random(),
      delay: 1200 * Math.random(),
      fill: "both",
    });
  });
  await Promise.all(falls);
  sky.remove();
}
