// The board of Huff and Puff.

/** @import { Board, Stage } from "../../types" */
/** @import { HuffOffer, HuffUpdate } from "../../wire" */
import { bounce } from "./antics.js";
import { Evening } from "./evening.js";
import { introduce } from "./intro.js";
import { Meadow } from "./meadow.js";
import { actOut, breatheIn, setOff } from "./moves.js";
import { drawOffers, focusedAction } from "./offers.js";
import { TeaParty } from "./tea.js";
import { describe } from "./words.js";

export const sprites = ["meadow", "evening", "tea"].map((name) => `games/huff/art/${name}.svg`);
export const styles = ["games/huff/board.css"];

/**
 * @param {Stage} stage
 * @returns {Board<HuffUpdate>}
 */
export function createBoard(stage) {
  stage.root.replaceChildren();
  const evening = new Evening(stage);
  /** These two are there from the first `show` on. @type {HuffUpdate} */
  let shown;
  /** @type {Meadow} */
  let meadow;
  /** It takes the meadow's place when the game is over. @type {TeaParty | null} */
  let party = null;
  /** @type {HuffOffer[]} */
  let offers = [];
  /** @type {string | undefined} */
  let hinted;
  const closed = new AbortController();
  const { signal } = closed;

  const redrawOffers = () => drawOffers(stage, meadow, offers, hinted);
  function fitToScreen() {
    if (party) return party.resize();
    meadow?.resize();
    if (meadow) redrawOffers();
  }
  const resized = new ResizeObserver(fitToScreen);
  resized.observe(stage.root);

  /** @param {HuffUpdate} update */
  function show(update) {
    const { view, aids } = update;
    // A wolf that a child has turned stays so when the same choice is drawn again.
    const turned = shown?.view.turn === view.turn && aids.offers.some((it) => it.house === meadow.aim);
    const changesScene = !meadow || update.over !== Boolean(party);
    shown = update;
    meadow ??= new Meadow(evening, view);
    if (changesScene) {
      party?.element.remove();
      party = update.over ? new TeaParty(stage, evening, view) : null;
      meadow.element.hidden = update.over;
    }
    Object.assign(meadow, {
      reach: aids.reach,
      aim: aids.aim && turned && meadow.aim ? meadow.aim : aids.aim,
    });
    meadow.follow(view);
    if (changesScene || party) fitToScreen();
    else redrawOffers();
    // Bedtime has ended the music.
    if (!(party && update.last_game)) stage.mood(aids.aim ? "chase" : "exploring");
  }

  /** Turns the wolf, if this offer is for him to blow. @param {HuffOffer | undefined} offer */
  function turnWolf(offer) {
    if (offer?.verb !== "blow") return;
    meadow.aim = offer.house;
    meadow.arrange();
    redrawOffers();
  }

  /** @param {MouseEvent} event */
  function houseTapped({ target }) {
    const offer = offers.find(({ house }) => house && meadow.houses[house].element === target);
    if (offer?.verb !== "blow") return;
    if (hinted !== offer.action) hinted = undefined;
    turnWolf(offer);
    stage.effect("step");
    bounce(stage, meadow.wolf);
  }

  /** Left and right go round what is on offer. `keys` then has the page say where they have come to. @param {KeyboardEvent} event */
  function browse({ key, repeat }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step || repeat || !offers.length) return;
    const at = focusedAction() ?? meadow.wolf.element.dataset.action;
    const now = offers.findIndex(({ action }) => action === at);
    const next = offers.at(now < 0 ? 0 : (now + step) % offers.length);
    turnWolf(next);
    /** @type {HTMLElement | null} */ (stage.root.querySelector(`[data-action="${next?.action}"]`))?.focus();
  }
  stage.root.addEventListener("click", houseTapped, { signal });
  stage.root.addEventListener("keydown", browse, { signal });

  return {
    show,

    setOff(action) {
      const offer = offers.find((it) => it.action === action);
      if (offer) setOff(stage, meadow, offer);
    },

    windUp(event) {
      if (event.type === "blew") breatheIn(meadow, event.victim);
      return event.type === "blew";
    },

    async play(event, update) {
      if (event.type === "new_game") show(update);
      else await actOut(stage, meadow, event, update.aids);
    },

    offer(actions) {
      offers = shown?.aids.offers.filter(({ action }) => actions.includes(action)) ?? [];
      hinted = undefined;
      if (meadow) redrawOffers();
    },

    point(hint) {
      hinted = hint.action;
      turnWolf(offers.find(({ action }) => action === hinted));
      redrawOffers();
    },

    async introduce() {
      const scene = (party ?? meadow).element;
      scene.hidden = true;
      await introduce(stage, evening, shown.view).finally(() => {
        scene.hidden = false;
        fitToScreen();
      });
    },

    ending: async (_, { fresh, skip }) => (fresh ? party?.host(skip) : undefined),
    describe: ({ view }) => describe(stage, view),

    /** The digits are the choices in the order in which they are spoken. */
    get keys() {
      const choices = offers.filter(({ verb }) => verb !== "pass");
      const here = { ask: focusedAction() ? `about ${focusedAction()}` : "choices" };
      return {
        arrowleft: here,
        arrowright: here,
        arrowup: { ask: "needs" },
        arrowdown: { ask: "pile" },
        " ": { action: "roll" },
        r: { action: "roll" },
        n: { ask: "needs" },
        p: { ask: "pile" },
        c: { ask: "choices" },
        0: { action: "pass" },
        ...Object.fromEntries(choices.map(({ action }, n) => [n + 1, { action }])),
      };
    },

    close() {
      resized.disconnect();
      closed.abort();
    },
  };
}
