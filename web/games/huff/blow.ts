// The blow, from the rhyme to the pig's laugh. The result is said only when it has been seen.

import timings from "../../../src/boopuff/games/huff/timings.json";
import { arrive, hop, pose, rock, SPRINGY } from "../../table/moves";
import type { Stage } from "../../types";
import { drawGradually } from "../../ui/gradually";
import { pause, whenAborted } from "../../ui/motion";
import { draw, drawNow } from "../../ui/render";
import { findSprite, type Pose, type Spot, type Sprite } from "../../ui/sprite";
import { type Blow, blowView, downwind, mouthOf, propsOf, settingOf } from "./blow-picture";
import { filled, materialOf, near, placeSpot } from "./house";

/** The shares of a blow's time without words, which the lab counts too. `joinIn` follows each line of the rhyme. */
const SHARES = { joinIn: 0.06, straw: 0.11, wood: 0.26, lastOfGust: 0.25, surprise: 0.16, afterwards: 0.04 };
const timeFor = (step: keyof typeof SHARES) => SHARES[step] * timings.after_speech.blew * 1000;
const SWELLING = ["wolf-inhale", "wolf-swollen", "wolf-bursting"] as const;

export interface Script extends Pick<Blow, "pig" | "house" | "variation" | "neighbours"> {
  /** The places that lose their elements. */
  falling: string[];
  strong: boolean;
  /** One line for each step by which the wolf swells. An empty house gets none. */
  rhyme: string[];
  result: string[];
  /** He ends out of breath. */
  hopeless: boolean;
}

/** A blow's lines, as the rhyme and what follows it. */
export function splitLines(lines: string[]) {
  const end = lines.indexOf("huff.rhyme_blow") + 1;
  return { rhyme: lines.slice(0, end), result: lines.slice(end) };
}

class Performance {
  #stage: Stage;
  #script: Script;
  #blow: Blow;
  #passing: Sprite[] = [];
  #flown = 0;

  constructor(stage: Stage, script: Script) {
    this.#stage = stage;
    this.#script = script;
    this.#blow = { ...script, fallen: [], wolf: "wolf-aim" };
  }

  get #setting() {
    return settingOf(this.#stage);
  }

  view = () => blowView(this.#setting, this.#blow, this.#passing);

  #change(changes: Partial<Blow>) {
    Object.assign(this.#blow, changes);
    draw();
  }

  /** Makes a change, and lets these sprites swing from how they were drawn to how they are now. */
  #swing(changes: Partial<Blow>, ids: string[], duration: number) {
    const before = ids.map((id) => findSprite(id)?.sprite);
    this.#change(changes);
    for (const was of before.filter((it) => it !== undefined)) {
      const poses = ({ turn = 0 }: Sprite) => [{ ...near(was, 0, 0), turn: (was.turn ?? 0) - turn }, {}];
      pose(this.#stage, was.id, poses, { duration, easing: SPRINGY });
    }
  }

  /** Something flies by, and is unseen afterwards. It is drawn only as it sets off, which keeps frames short. */
  async #fly(sprite: Omit<Sprite, "id">, way: Pose[], duration: number, delay = 0) {
    const id = `passing ${this.#flown++}`;
    await pause(delay, this.#stage.skipped());
    this.#passing.push({ id, ...sprite, kind: "passing" });
    const seen = way.map((it, n) => ({ ...it, opacity: n < way.length - 1 ? 1 : 0 }));
    await pose(this.#stage, id, seen, { duration });
    this.#passing = this.#passing.filter((it) => it.id !== id);
  }

  #standing(material: string) {
    const { house, fallen } = this.#blow;
    return filled(house)
      .filter(({ place, element }) => materialOf(element) === material && !fallen.includes(place))
      .map(({ place }) => place);
  }

  async swell() {
    const stage = this.#stage;
    for (const [n, line] of this.#script.rhyme.entries()) {
      this.#swing({ wolf: SWELLING[n], face: n ? "braces" : undefined }, ["big wolf"], 500);
      stage.effect("inhale");
      if (n === 2)
        pose(stage, "big wolf", [{ turn: -1 }, { turn: 1 }], {
          duration: 90,
          iterations: 14,
          delay: 500,
          fill: "none",
        });
      await stage.say([line]);
      await stage.pause(timeFor("joinIn"));
    }
  }

  /** Every gust begins alike, so that nobody can tell yet whether the wood will hold. */
  async gust() {
    const stage = this.#stage;
    const { pig, strong, falling } = this.#script;
    const swaying = ["tree 0", "tree 1", "big pig", "big wolf"];
    this.#swing({ wolf: "wolf-blow", wind: "blows" }, swaying, 450);
    stage.effect("gale");
    this.#streaks(10, 0);
    arrive(stage, "gust", [mouthOf(this.#setting)], 250);
    pose(stage, "gust", [{}, { stretch: 1.12 }, {}], {
      duration: 240,
      iterations: 7,
      delay: 250,
      fill: "none",
    });
    for (const [id, { before, top }] of Object.entries(propsOf(this.#setting, this.#blow))) {
      arrive(
        stage,
        id,
        [
          { ...before, turn: -720 },
          { ...top, turn: -300 },
        ],
        2100,
      );
    }
    for (const place of this.#standing("wood")) rock(stage, `${pig} ${place}`, 7, 9, 130);
    for (const place of this.#standing("straw")) rock(stage, `${pig} ${place}`, 10, 4, 90);
    await stage.pause(timeFor("straw"));

    this.#burst(this.#standing("straw").filter((place) => falling.includes(place)));
    if (this.#standing("wood").length) stage.effect("rattle");
    await stage.pause(timeFor("wood"));

    if (strong) stage.effect("gale");
    if (strong) this.#streaks(6, 60);
    this.#topple(this.#standing("wood").filter((place) => falling.includes(place)));
    this.#gleam(this.#standing("brick"));
    await stage.pause(timeFor("lastOfGust"));

    const hurt = falling.length > 0;
    const wolf = this.#script.hopeless ? "wolf-puffed" : hurt ? "wolf" : "wolf-aim";
    this.#swing({ wolf, wind: "has blown", face: hurt ? "gasps" : "laughs" }, swaying, 500);
    stage.effect(this.#script.hopeless ? "pant" : "oink");
    await stage.pause(timeFor("surprise"));
  }

  /** Curls of wind and leaves. */
  #streaks(count: number, larger: number) {
    const setting = this.#setting;
    const mouth = mouthOf(setting);
    for (let n = 0; n < count; n++) {
      const leaf = n % 3 === 2;
      const size = (leaf ? 44 : 170) + larger / (leaf ? 4 : 1);
      const aside = (((n * 0.618) % 1) - 0.5) * 480;
      const at = (far: number) => ({
        ...downwind(setting, mouth, far, (aside * far) / 700),
        size,
        turn: leaf ? far : 0,
      });
      const look = [leaf ? "leaf" : "gust-curl"];
      const sprite = {
        ...at(400),
        turn: setting.wind,
        look,
        colour: n % 2 ? "var(--orange)" : "var(--green)",
      };
      this.#fly(sprite, [{ ...mouth, size: size / 4 }, at(400), at(850)], 750, 50 + n * 130);
    }
  }

  /** Straw bursts and flies off downwind. Then it flutters down into the grass. */
  #burst(places: string[]) {
    if (!places.length) return;
    const setting = this.#setting;
    this.#change({ fallen: [...this.#blow.fallen, ...places] });
    this.#stage.effect("swish");
    for (const [n, place] of places.entries()) {
      const from = placeSpot(setting.house, place);
      const away = downwind(setting, from, 520, -220);
      const way = ({ x, y }: Spot): Pose[] => [
        { ...from, turn: -720 },
        { ...away, turn: -300, offset: 0.35, opacity: 1 },
        { ...away, offset: 0.36, opacity: 0 },
        { x: x + 70, y: y - 330, turn: -40, offset: 0.68, opacity: 0 },
        { x: x - 30, y: y - 170, turn: 25, opacity: 1 },
        {},
      ];
      pose(this.#stage, `fallen ${place}`, way, { duration: 2150 + n * 30 });
      for (const aside of [-260, -140, -30, 90]) {
        const to = { ...downwind(setting, from, 460, aside + n * 25), size: 70, turn: aside * 2 };
        this.#fly(
          { ...from, look: ["wisps"] },
          [{}, { ...downwind(setting, from, 200, aside * 0.7), turn: aside }, to],
          1100,
          40 + n * 60,
        );
      }
    }
  }

  #topple(places: string[]) {
    if (!places.length) return;
    this.#change({ fallen: [...this.#blow.fallen, ...places] });
    this.#stage.effect("clatter");
    for (const [n, place] of places.entries()) {
      const from = placeSpot(this.#setting.house, place);
      const way = (to: Spot): Pose[] => [
        { ...from, turn: -360, easing: "ease-out" },
        { ...near(from, 1, -0.8), turn: -220, easing: "ease-in" },
        { turn: -20, offset: 0.72, easing: "ease-out" },
        { ...near(to, 0, -0.3), turn: -8, easing: "ease-in" },
        {},
      ];
      pose(this.#stage, `fallen ${place}`, way, { duration: 900, delay: n * 70 });
    }
  }

  #gleam(places: string[]) {
    if (places.length) this.#stage.effect("clink");
    for (const [n, place] of places.entries()) {
      const corner = near(placeSpot(this.#setting.house, place), -0.3, -0.3, 0.7);
      this.#fly(
        { ...corner, look: ["icon-sparkle"] },
        [{ size: 0 }, { turn: 45 }, { turn: 90 }],
        700,
        n * 80,
      );
    }
  }

  /** An empty house: one little puff goes straight through it. */
  async joke() {
    const setting = this.#setting;
    this.#swing({ wolf: "wolf-blow" }, ["big wolf"], 300);
    this.#stage.effect("wind");
    const through = near(setting.house, 0, 0.2, 0.16);
    const way = [
      mouthOf(setting),
      { ...through, turn: 360 },
      { ...downwind(setting, through, 300), turn: 720 },
    ];
    this.#fly({ ...through, look: ["leaf"], colour: "var(--green)" }, way, 900);
    await this.#stage.pause(700);
    this.#change({ wolf: "wolf-content", face: "laughs" });
    this.#stage.effect("giggle");
  }

  /** The pig is soon cheerful again. */
  async cheer() {
    const stage = this.#stage;
    if (this.#script.hopeless)
      pose(stage, "big wolf", [{}, { stretch: 0.95 }, {}], { duration: 420, iterations: 5 });
    if (this.#script.falling.length) await stage.pause(900);
    this.#change({ face: "laughs" });
    for (const name of Object.keys(this.#blow.neighbours ?? {})) hop(stage, `neighbour ${name}`, 3);
    await hop(stage, "big pig", 2);
  }
}

/**
 * Plays a blow over the whole screen, and says its result. If a tap ends it early, the result is said over the board.
 * @param covered Called when the board is out of sight, and may take on the result.
 * @returns Whether there was a scene. There is none in a replay, or while the page catches up.
 */
export async function showBlow(stage: Stage, script: Script, covered: () => void) {
  const performance = new Performance(stage, script);
  let [shown, told] = [false, false];
  await stage.moment(async (layer, ended) => {
    shown = true;
    layer.show(performance.view);
    await Promise.race([drawGradually(), whenAborted(ended)]);
    covered();
    hop(stage, "big pig");
    const empty = !script.rhyme.length;
    const steps = empty ? [() => performance.joke()] : [() => performance.swell(), () => performance.gust()];
    for (const step of steps) if (!ended.aborted) await step();
    if (ended.aborted) return;
    told = true;
    drawNow();
    await Promise.all([stage.say(script.result), performance.cheer()]);
    await stage.pause(timeFor("afterwards"));
  });
  if (shown && !told) await stage.say(script.result.slice(0, 1));
  return shown;
}
