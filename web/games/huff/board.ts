// The board of Huff and Puff.

import "./board.css";
import { html } from "lit-html";
import { hop } from "../../table/moves";
import { atOnce } from "../../table/stage";
import type { Board, Stage } from "../../types";
import { dialogOpen } from "../../ui/dialog";
import { drawNow } from "../../ui/render";
import { type Spot, scene } from "../../ui/sprite";
import { isShortcut, tappableOf } from "../../ui/taps";
import type { HuffOffer, HuffUpdate } from "../../wire";
import blowArt from "./art/blow.svg?url";
import eveningArt from "./art/evening.svg?url";
import meadowArt from "./art/meadow.svg?url";
import teaArt from "./art/tea.svg?url";
import { actOut, SAY_THEIR_OWN } from "./events";
import { drag, holdWolf, ignoreDrumming } from "./fingers";
import { beginning, introduce } from "./intro";
import { backdrop, type Meadow, meadowOf, meadowSprites, spotsOf, toys } from "./meadow";
import { type Choice, cardSpot, goalOf, isOnTray, withOffers } from "./offers";
import { BEDTIME_SPRITES, sleepers } from "./sleepers";
import { teaParty } from "./tea";
import { describe } from "./words";

export const sprites = [meadowArt, eveningArt, blowArt, teaArt, ...BEDTIME_SPRITES];

const focusedAction = () => document.activeElement?.getAttribute("data-action");

export function createBoard(stage: Stage): Board<HuffUpdate> {
  /** These two are there from the first `show` on. */
  let shown: HuffUpdate;
  let meadow: Meadow;
  let choice: Choice = { offers: [] };
  /** The lines of the event that is about to be played. */
  let lines: string[] = [];
  /** The element that this device has just played, and where it was let go. */
  let played: { offer: HuffOffer; spot: Spot } | undefined;
  const walkers = new Set<string>();

  const offerOf = (action?: string | null) => choice.offers.find((it) => it.action === action);

  function show(update: HuffUpdate) {
    const { view, board_facts } = update;
    // A wolf that a child has turned stays so when the same choice is drawn again.
    const turned =
      shown?.version === update.version && board_facts.offers.some((it) => it.house === meadow.aim);
    meadow = { ...meadowOf(update), ...(turned && board_facts.aim && { aim: meadow.aim }) };
    shown = update;
    played = undefined;
    // Bedtime has ended the music.
    if (!(view.winners.length && update.last_game)) stage.mood(board_facts.aim ? "chase" : "exploring");
  }

  function turnWolf(offer?: HuffOffer) {
    if (offer?.verb !== "blow") return;
    if (choice.hinted !== offer.action) choice.hinted = undefined;
    meadow.aim = offer.house;
    stage.effect("step");
    hop(stage, "wolf");
  }

  function touched(event: PointerEvent) {
    const offer = offerOf(tappableOf(event)?.getAttribute("data-action"));
    ignoreDrumming(event, Boolean(offer && isOnTray(offer)));
    if (!offer?.element) return holdWolf(stage, event);
    const spots = spotsOf(meadow, stage);
    drag(
      stage,
      event,
      choice,
      offer.action,
      cardSpot(offer, choice.offers, spots),
      goalOf(offer, meadow, spots),
    );
  }

  /** Left and right go round what is on offer. `keys` then has the page say where they have come to. */
  function browse(event: KeyboardEvent) {
    const { offers } = choice;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.repeat || isShortcut(event) || dialogOpen() || !offers.length) return;
    const now = offers.findIndex(
      (it) => it.action === focusedAction() || (it.house && it.house === meadow.aim),
    );
    const next = offers.at(now < 0 ? 0 : (now + step) % offers.length);
    turnWolf(next);
    drawNow();
    document.querySelector<HTMLElement>(`[data-action="${next?.action}"]`)?.focus();
  }
  addEventListener("keydown", browse, { capture: true });

  return {
    show,
    describe,
    sleepers,
    backdrop: () => backdrop(spotsOf(meadow, stage)),

    view() {
      const spots = spotsOf(meadow, stage);
      const table = withOffers(stage, meadowSprites(meadow, spots), { choice, meadow, spots }, turnWolf);
      const all = [...toys(spots), ...table, ...meadow.passing];
      return html`<div class="huff" @pointerdown=${touched}>${scene(spots.box, all)}</div>`;
    },

    setOff(action) {
      const offer = offerOf(action);
      hop(stage, offer?.verb === "roll" ? "die" : offer?.verb === "blow" ? "wolf" : `pig ${meadow.toMove}`);
      if (!offer?.element) return;
      const { x, y, size } = { ...cardSpot(offer, choice.offers, spotsOf(meadow, stage)), ...choice.held };
      played = { offer, spot: { x, y, size } };
    },

    cue(event, all) {
      lines = all;
      return SAY_THEIR_OWN.includes(event.type) ? [] : all;
    },

    async play(event, update) {
      const card = "element" in event && played?.offer.element === event.element ? played.spot : undefined;
      if (event.type === "new_game" || event.type === "taken_back") show(update);
      else await actOut({ stage, meadow, update, lines, walkers, card }, event);
    },

    offer(actions) {
      choice = { offers: shown?.board_facts.offers.filter(({ action }) => actions.includes(action)) ?? [] };
    },

    point(hint) {
      turnWolf(offerOf(hint.action));
      choice.hinted = hint.action;
    },

    async introduce() {
      meadow = beginning(shown);
      await introduce(stage, meadow, shown.board_facts.example);
    },

    ending: ({ view, board_facts }, { fresh }) =>
      teaParty(fresh ? stage : atOnce(stage), view, board_facts.houses),

    /** The digits are the choices in the order in which they are spoken. */
    get keys() {
      const choices = choice.offers.filter(({ verb }) => verb !== "pass");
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

    close: () => removeEventListener("keydown", browse, { capture: true }),
  };
}
