// The ending: the wolf comes to tea, and the children serve him.

import type { Stage } from "../../types";
import { html } from "../../ui/draw";
import { appendGradually } from "../../ui/gradually";
import type { HuffView } from "../../wire";
import { bounce, burst, flit, snout, wobble } from "./antics";
import { teaLayout } from "./tea-picture";
import { Thing, within } from "./thing";

const DISHES = ["pot", "cake", "biscuits"];
/** Milliseconds that the pigs wait for a child, before they serve the next dish themselves. */
const PATIENCE = 12_000;
const POKES: Record<string, import("../../types").Effect> = {
  pig: "oink",
  wolf: "howl",
  house: "knock",
  cup: "click",
};

export class TeaParty {
  stage: Stage;
  evening: import("./evening").Evening;
  view: HuffView;
  things: Thing[];
  named: { [k: string]: Thing };
  hand: Thing;
  element = html("div", { class: "huff tea" });
  /** What the wolf has not had yet. */
  #waiting: string[] = [];
  /** The dish that is being served. One at a time, so that he gets to finish his sentence. */
  #serving: Promise<void> | null = null;
  /** Tells `host` that a child has tapped. */
  #tapped = () => {};
  /** Resolves when all of it is on the screen. */
  #laid;

  constructor(stage: Stage, evening: import("./evening").Evening, view: HuffView) {
    this.stage = stage;
    this.evening = evening;
    this.view = view;
    const { props } = teaLayout(view, 640, 480);
    this.things = props.map(({ kind, look }) => new Thing(this.element, kind, look).toy(POKES[kind] ?? null));
    this.named = Object.fromEntries(props.map(({ kind }, n) => [kind, this.things[n]]));
    this.hand = new Thing(this.element, "hand patient", "icon-hand");
    for (const dish of DISHES) this.named[dish].element.addEventListener("click", () => this.#serve(dish));
    this.element.style.opacity = "0";
    this.#laid = appendGradually(stage.root, this.element, stage.skipped()).then(() => {
      this.element.style.opacity = "";
    });
    this.resize();
  }

  resize() {
    const { clientWidth, clientHeight } = this.stage.root;
    const scene = teaLayout(this.view, clientWidth, clientHeight);
    for (const [n, { where }] of scene.props.entries()) this.things[n].put(where);
    this.evening.fit(scene);
    this.#offer();
  }

  /** Asks the children to serve, and resolves when the wolf has had everything and said thank you. */
  async host(skip: AbortSignal) {
    const { stage, named } = this;
    this.#waiting = [...DISHES];
    named.wolf.wear("wolf");
    named.cup.wear("tea-cup");
    this.#offer();
    await this.#laid;
    stage.animate(this.element, [{ opacity: 0 }, { opacity: 1 }], { duration: 500 });
    await stage.say(["huff.tea.serve"]);
    while (this.#waiting.length && !skip.aborted) {
      const tap = new Promise((resolve) => {
        this.#tapped = () => resolve(true);
      });
      if (!this.#serving && !(await Promise.race([tap, stage.pause(PATIENCE)])) && !skip.aborted) {
        this.#serve(this.#waiting[0]);
      }
      await this.#serving;
    }
    await this.#serving;
    this.#waiting = [];
    named.wolf.wear("wolf-content");
    named.cup.wear("tea-cup-full");
    this.#offer();
    if (skip.aborted) return;
    stage.effect("harp");
    burst(stage, this.element, within(named.wolf.box, 0, -0.2, 1.5), ["icon-heart"]);
    await stage.say(["huff.tea.thanks", "huff.tea.friends"]);
  }

  /** Every dish can be served again and again. Those that he still waits for beckon. */
  #offer() {
    for (const dish of DISHES) {
      const label = this.stage.label(`huff.serve.${dish}`);
      // The page turns touches and keys into clicks for what has `say`. The wolf speaks once he is served.
      this.named[dish]
        .button({ key: `serve ${dish}`, say: "", label })
        .mark("offered", this.#waiting.includes(dish));
    }
    const next = this.named[this.#waiting[0]];
    this.hand.put(next && !this.#serving ? within(next.box, 0.2, 0.6, 0.62) : null);
  }

  #serve(dish: string) {
    if (this.#serving) return void bounce(this.stage, this.named[dish]);
    this.#waiting = this.#waiting.filter((other) => other !== dish);
    this.#serving = (dish === "pot" ? this.#pour() : this.#feed(dish)).finally(() => {
      this.#serving = null;
      this.#offer();
    });
    this.#offer();
    this.#tapped();
  }

  /** The pot tips over his cup, and he cools it with the only gentle breath of the evening. */
  async #pour() {
    const { stage } = this;
    const { pot, cup, wolf } = this.named;
    const tipped = pot.at({ ...within(cup.box, -0.62, -0.62, 1), w: pot.box.w }, 42);
    stage.effect("pour");
    pot.mark("flying");
    await stage.animate(pot.element, [pot.at(pot.box), tipped, tipped, tipped, pot.at(pot.box)], {
      duration: 1400,
    });
    pot.mark("flying", false);
    cup.wear("tea-cup-full");
    wolf.wear("wolf-blow").face(within(wolf.box, -1, 0.4, 0));
    const puff = [
      snout(wolf, within(wolf.box, -1, 1, 0)),
      within(cup.box, -0.3, -0.4, 0.6),
      within(cup.box, -0.6, -0.3, 0.7),
    ];
    flit(stage, this.element, "wind", puff, { duration: 1200, delay: 1500 }, puff[2]);
    await stage.say(["huff.tea.pot"]);
    wolf.wear("wolf-content").face(null);
  }

  async #feed(dish: string) {
    const { stage } = this;
    const { wolf } = this.named;
    const [plate, mouth] = [this.named[dish].box, within(wolf.box, 0, 0.07, 0.2)];
    const path = [within(plate, 0, 0, 0.5), within(plate, 0, -0.7, 0.6), mouth, mouth];
    wolf.wear("wolf");
    await flit(stage, this.element, dish === "cake" ? "tea-slice" : "tea-biscuit", path, { duration: 800 });
    stage.effect("munch");
    wolf.wear("wolf-content");
    await Promise.all([wobble(stage, wolf, 4, 900), stage.say([`huff.tea.${dish}`])]);
  }
}
