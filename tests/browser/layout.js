async () => {
  // One frame notices a new size, and the next fits the caption to it. A new caption or size begins that again.
  const caption = () => document.querySelector("#caption");
  const state = () => JSON.stringify([document.fonts.status, caption()?.getBoundingClientRect(), caption()?.textContent]);
  for (let still = 0, before = state(); still < 3 || document.fonts.status === "loading"; ) {
    await new Promise(requestAnimationFrame);
    still = state() === before ? still + 1 : 0;
    before = state();
  }
  const faults = [];
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const inPlay = !dialog && document.querySelector(".table");
  const name = (it) => it.dataset.action ?? it.dataset.key ?? it.getAttribute("aria-label") ?? (it.id || it.className);
  const box = (it) => it.getBoundingClientRect();
  const all = (selector) => [...(dialog ?? document).querySelectorAll(selector)].filter((it) => box(it).width > 1);

  for (const it of all("button, select, textarea, summary, input:not([type=checkbox]), [data-action], [data-ask], [data-say]")) {
    const { left, right, top, bottom, width, height } = box(it);
    if (Math.min(width, height) < 47.5) faults.push(`${name(it)} is ${Math.round(width)} x ${Math.round(height)}`);
    if (left < -1 || right > innerWidth + 1 || (inPlay && top < -1)) faults.push(`${name(it)} is cut off`);
    if (inPlay && bottom > innerHeight - 23) faults.push(`${name(it)} lies along the bottom edge`);
  }
  for (const it of all(inPlay ? "html, #screen, #caption, .caption-text" : ".page, .dialog-body")) {
    const sideways = it.scrollWidth > it.clientWidth + 1;
    if (sideways || (inPlay && it.scrollHeight > it.clientHeight + 1)) faults.push(`${name(it) || it.tagName} overflows`);
  }
  const [words, pictures] = all(".caption-text, .caption-pictures").map(box);
  const level = pictures && words.bottom > pictures.top + 1 && words.top < pictures.bottom - 4;
  if (level && words.right > pictures.left + 1) faults.push("pictures cover the caption");
  const isRound = (it) => getComputedStyle(it).borderRadius === "50%" && Math.abs(box(it).width - box(it).height) < 1;
  const parts = all(inPlay ? "button:not(#board *, .overlay *, .moment *, .offers *), #board, .notice" : "button:not(.dialog-head *)");
  for (const [at, one] of parts.entries()) {
    for (const other of parts.slice(at + 1)) {
      const [a, b] = [box(one), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      // Round buttons may share the corners of their boxes.
      const apart = Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) / 2;
      const clear = [one, other].every(isRound) && apart > (a.right - a.left + b.right - b.left) / 2 - 1;
      if (across > 1 && down > 1 && !clear) faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  }
  return faults;
}
