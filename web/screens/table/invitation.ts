// The host's part of the grown-ups' dialog: the invitation, and the devices that have joined by it.

import { html, nothing } from "lit-html";
import { picture } from "../../ui/art";
import { namedButton } from "../../ui/buttons";
import { buttonRow, note, section } from "../../ui/fields";
import { problem } from "../../ui/notices";
import { linkToScan } from "../../ui/qr";
import { draw } from "../../ui/render";
import { label, pieceName } from "../../ui/words";
import type { Guest } from "../../wire";
import type { Play } from "./play";

/** A guest has no name, so it is known by its pieces, or by its place in the list. */
export const guestName = (kind: string, { pieces }: Guest, place: number) =>
  pieces.map((piece) => pieceName(kind, piece)).join(", ") ||
  `${label("table.guest.watching")} (${place + 1})`;

function guestRow(name: string, { id, present }: Guest, remove: () => void) {
  const more = { "data-key": `remove.${id}`, "aria-label": `${label("table.guest.remove")}: ${name}` };
  return html`<div class="field">
    ${picture(present ? "icon-phone" : "icon-offline")}
    <span class="field-name">${name}${present ? nothing : html`<small>${label("table.guest.away")}</small>`}</span>
    ${namedButton("table.guest.remove", "icon-close", remove, more)}
  </div>`;
}

/** The sections are empty until the server has answered. */
export function invitationSections(play: Play, closed: AbortSignal) {
  const { table } = play.director.parts;
  /** The link is null if no other device can reach the server. */
  let known: { link?: string | null; guests: Guest[]; trouble?: unknown } = { guests: [] };

  async function lookUp(change?: Promise<unknown>) {
    try {
      await change;
      const [link, guests = []] = await Promise.all([table.invite(), table.guests?.()]);
      known = { link, guests };
    } catch (trouble) {
      if (change) known = { ...known, trouble };
    }
    draw();
  }
  play.presence.events.addEventListener("change", () => lookUp(), { signal: closed });
  lookUp();

  function first() {
    const { link, guests, trouble } = known;
    const renew = namedButton("invite.renew", "icon-replay", () => lookUp(table.renewInvitation?.()));
    const clear = namedButton("table.guests.remove", "icon-close", () => lookUp(table.removeAllGuests?.()));
    const rows = guests.map((guest, place) =>
      guestRow(guestName(play.update.kind, guest, place), guest, () => lookUp(table.removeGuest?.(guest.id))),
    );
    return [
      link
        ? section("invite.title", linkToScan(link), buttonRow(renew), note("invite.renew.about"))
        : nothing,
      problem(trouble),
      rows.length ? section("table.guests", rows, buttonRow(clear)) : nothing,
    ];
  }
  return {
    guests: () => known.guests,
    first,
    advanced: () => (known.link === null ? section("invite.title", note("invite.how")) : nothing),
  };
}
