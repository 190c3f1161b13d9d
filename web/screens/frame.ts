// What the screens before a game share: the bar, the caption, and the way to a table.

import { effect, isUnlocked, setGuest } from "../sound/audio";
import { hush, reply, say } from "../sound/speech";
import type { Visit } from "../types";
import { caption } from "../ui/caption";
import type { Child } from "../ui/draw";
import { html, set } from "../ui/draw";
import type { Extras } from "../ui/grown-ups";
import { grownUpsButton } from "../ui/grown-ups";
import { notices, problem } from "../ui/notices";
import { soundButtons } from "../ui/sound-buttons";
import { iconButton, redraw, touchUp } from "../ui/widgets";
import { label, wordsEvents } from "../ui/words";

export function go(address: string) {
  location.hash = address;
}

export const homeButton = () => iconButton("page.home", "icon-home", () => go("#/"));

export function frame(
  { main, left }: Visit,
  {
    name,
    title,
    greeting,
    corner,
    middle,
    content,
    action,
    extras,
  }: {
    /** The screen's class. */
    name: string;
    /** The key of its heading. */
    title: string;
    /** The line with which it opens. */
    greeting?: string;
    /** What the bar begins with. */
    corner: () => Child;
    /** What stands in the bar before its last buttons. */
    middle?: () => Child;
    content: () => Child[];
    /** Stays in sight while the content scrolls. */
    action?: () => Child;
    extras?: Extras;
  },
) {
  const heading = html("h1", { class: "unseen", tabindex: -1, "data-start-here": true });
  const [bar, page, foot, trouble] = ["bar", "page", "foot", "trouble"].map((part) =>
    html("div", { class: part }),
  );
  const between = html("div", { class: "between" });
  const talk = html("div", { class: "talk" }, caption, notices);
  const screen = html(
    "div",
    { class: `frame ${name}`, tabindex: -1 },
    heading,
    bar,
    trouble,
    page,
    foot,
    talk,
  );

  /** Another frame may take its place within one visit. */
  const isShown = () => screen.isConnected && !left.aborted;

  function draw() {
    touchUp(between, middle?.());
    touchUp(page, content());
    touchUp(foot, action?.());
  }
  function translate() {
    if (!isShown()) return;
    heading.textContent = label(title);
    document.title = label(title);
    redraw(bar, corner(), between, soundButtons(), grownUpsButton(extras));
    draw();
    hush();
    // Before the first tap no browser makes a sound, and that is no trouble to report.
    if (greeting) say([greeting], { silent: !isUnlocked() });
  }

  /**
   * Goes to a table once it is made, or shows why it is not.
   * @param make Resolves to its address.
   */
  async function enter(make: () => Promise<string>) {
    if (screen.hasAttribute("data-busy")) return;
    set(screen, { "data-busy": true });
    trouble.replaceChildren();
    effect("harp");
    try {
      const address = await make();
      if (!left.aborted) go(address);
    } catch (error) {
      if (left.aborted) return;
      set(screen, { "data-busy": false });
      trouble.replaceChildren(problem(error));
      reply(["page.trouble"]);
    }
  }

  setGuest(false);
  main.replaceChildren(screen);
  wordsEvents.addEventListener("change", translate, { signal: left });
  translate();
  return { page, draw, enter, isShown, showTrouble: (shown: Child) => touchUp(trouble, shown) };
}
