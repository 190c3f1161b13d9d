// The panel beside the house: the standing tip, and the large button. That asks the resident, or says "Stay here"
// where asking can bring no tip. On a robot's or another device's turn it shows who is playing.

import { html, nothing, svg } from "lit-html";
import { art, picture } from "../../ui/art";
import { attributes } from "../../ui/render";
import { label } from "../../ui/words";
import type { HubiStandingTip } from "../../wire";
import { type Facts, residentArt } from "./facts";
import type { Offer } from "./targets";

const badge = (symbol: string) =>
  svg`<circle cx="97" cy="23" r="21" fill="var(--cream)" stroke="var(--ink)" stroke-width="2.5" />${art(symbol, 80, 6, 34)}`;

function moverFace({ to_move: piece, pieces, residents, may_bring_tip: asks, seat }: Facts) {
  const figure = `hubi-${piece}`;
  if (seat && (seat.bot || !seat.mine))
    return [art(figure, 21, 24, 78), badge(seat.bot ? `icon-bot-${seat.bot}` : "icon-phone")];
  if (asks)
    return [art(residentArt(residents[pieces[piece ?? ""]]), 21, 25, 78), art("icon-help", 70, 0, 50)];
  return [art("cushion", 18, 30, 84), art(figure, 25, 20, 70), badge("icon-pass")];
}

function largeButton(facts: Facts, offer: Offer) {
  const { control, tapped, symbol, badge: corner } = offer.button?.(facts) ?? {};
  if (!symbol && facts.to_move === null) return nothing;
  const role = control ? { role: "button", tabindex: 0, ...control } : {};
  const face = symbol ? [art(symbol, 24, 28, 72), corner ? badge(corner) : nothing] : moverFace(facts);
  // It stays the same element when it stops being a button: a finger may be resting on it.
  return html`<div class="hubi-ask" ${attributes(role)} @click=${tapped}>
    <svg viewBox="0 0 120 120" aria-hidden="true">
      <circle cx="60" cy="64" r="54" fill="var(--${symbol ? "plum" : facts.to_move})" stroke="var(--ink)" stroke-width="2.5" />
      <circle cx="60" cy="64" r="46" fill="var(--paper)" />
      ${face}
    </svg>
    ${control?.["data-points-at"] ? picture("icon-hand") : nothing}
  </div>`;
}

/** A card of large pictures, which stays until it is out of date. A tap says the tip again. */
const tipCard = ({ line, pictures }: HubiStandingTip) =>
  html`<button type="button" class="hubi-tip" data-tip data-key="table.tip" data-say=${line} aria-label=${label(line)}>
    ${pictures.map((group) => html`<span>${group.map((symbol) => picture(symbol))}</span>`)}
  </button>`;

/** @param offer None in a replay, which has no large button. */
export const panel = (facts: Facts, offer: Offer | null) =>
  html`<div class="hubi-panel">${facts.tip ? tipCard(facts.tip) : nothing}${offer ? largeButton(facts, offer) : nothing}</div>`;
