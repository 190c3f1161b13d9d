// The board of Huff and Puff.

import type { Board, Stage } from "../../types";
import type { HuffOffer, HuffUpdate } from "../../wire";
import { bounce } from "./antics";
import eveningArt from "./art/evening.svg?url";
import meadowArt from "./art/meadow.svg?url";
import teaArt from "./art/tea.svg?url";
import { Evening } from "./evening";
import { introduce } from "./intro";
import { Meadow } from "./meadow";
import { actOut, breatheIn, setOff } from "./moves";
import { drawOffers, focusedAction } from "./offers";
import { TeaParty } from "./tea";
import { describe } from "./words";
import "./board.css";

export const sprites = [meadowArt, eveningArt, teaArt];

export function createBoard(stage: Stage): Board<HuffUpdate> {
  stage.root.replaceChildren();
  const evening = new Evening(stage);
  /** These two are there from the first `show` on. */
  let shown: HuffUpdate;
  let meadow: Meadow;
  /** It takes the meadow's place when the game is over. */
  let party: TeaParty | null = null;
  let offers: HuffOffer[] = [];
  let hinted: string | undefined;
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

  function show(update: HuffUpdate) {
    const { view, board_facts } = update;
    // A wolf that a child has turned stays so when the same choice is drawn again.
    const turned = shown?.view.turn === view.turn && board_facts.offers.some((it) => it.house === meadow.aim);
    const changesScene = !meadow || update.over !== Boolean(party);
    shown = update;
    meadow ??= new Meadow(evening, view);
    if (changesScene) {
      party?.element.remove();
      party = update.over ? new TeaParty(stage, evening, view) : null;
      meadow.element.hidden = update.over;
    }
    Object.assign(meadow, {
      reach: board_facts.reach,
      aim: board_facts.aim && turned && meadow.aim ? meadow.aim : board_facts.aim,
    });
    meadow.follow(view);
    if (changesScene || party) fitToScreen();
    else redrawOffers();
    // Bedtime has ended the music.
    if (!(party && update.last_game)) stage.mood(board_facts.aim ? "chase" : "exploring");
  }

  /** Turns the wolf, if this offer is for him to blow. */
  function turnWolf(offer: HuffOffer | undefined) {
    if (offer?.verb !== "blow") return;
    meadow.aim = offer.house;
    meadow.arrange();
    redrawOffers();
  }

  function houseTapped({ target }: MouseEvent) {
    const offer = offers.find(({ house }) => house && meadow.houses[house].element === target);
    if (offer?.verb !== "blow") return;
    if (hinted !== offer.action) hinted = undefined;
    turnWolf(offer);
    stage.effect("step");
    bounce(stage, meadow.wolf);
  }

  /** Left and right go round what is on offer. `keys` then has the page say where they have come to. */
  function browse({ key, repeat }: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step || repeat || !offers.length) return;
    const at = focusedAction() ?? meadow.wolf.element.dataset.action;
    const now = offers.findIndex(({ action }) => action === at);
    const next = offers.at(now < 0 ? 0 : (now + step) % offers.length);
    turnWolf(next);
    (stage.root.querySelector(`[data-action="${next?.action}"]`) as HTMLElement | null)?.focus();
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
      else await actOut(stage, meadow, event, update.board_facts);
    },

    offer(actions) {
      offers = shown?.board_facts.offers.filter(({ action }) => actions.includes(action)) ?? [];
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
