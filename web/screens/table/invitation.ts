// The host's part of the grown-ups' dialog: the invitation, and the devices that have joined by it.

import type { Invitation } from "../../types";
import { html, picture } from "../../ui/draw";
import { buttonRow, note, section } from "../../ui/fields";
import type { Panel } from "../../ui/grown-ups";
import { problem } from "../../ui/notices";
import { namedButton } from "../../ui/widgets";
import { label, pieceName } from "../../ui/words";
import type { Guest } from "../../wire";
import type { Play } from "./play";

function codeAndLink({ url, qr }: Invitation) {
  const link = html("input", { type: "text", readonly: true, value: url, "data-key": "invite.link" });
  link.addEventListener("focus", () => link.select());
  return html(
    "div",
    { class: "invitation" },
    html("img", { src: qr, alt: label("invite.qr"), width: 200, height: 200 }),
    html("label", {}, html("span", { class: "note" }, label("invite.link")), link),
  );
}

function guestRow(kind: string, { id, pieces, present }: Guest, remove: () => void) {
  const name = pieces.map((piece) => pieceName(kind, piece)).join(", ") || label("table.guest.watching");
  return html(
    "div",
    { class: "field" },
    picture(present ? "icon-phone" : "icon-offline"),
    html("span", { class: "field-name" }, name, !present && html("small", {}, label("table.guest.away"))),
    namedButton("table.guest.remove", "icon-close", remove, {
      "data-key": `remove.${id}`,
      "aria-label": `${label("table.guest.remove")}: ${name}`,
    }),
  );
}

/** Returns what draws the sections. They are empty until the server has answered. */
export function invitationSections(play: Play, panel: Panel) {
  const { table } = play.director.parts;
  let known: { invitation?: Invitation | null; guests: Guest[]; trouble?: unknown } = { guests: [] };

  async function lookUp(change?: Promise<unknown>) {
    const before = JSON.stringify(known);
    try {
      await change;
      const [invitation, guests = []] = await Promise.all([table.invite(), table.guests?.()]);
      known = { invitation, guests };
    } catch (trouble) {
      if (change) known = { ...known, trouble };
    }
    // Drawing would close a list from which someone is choosing.
    if (JSON.stringify(known) !== before) panel.draw();
  }
  for (const type of ["update", "away"])
    play.events.addEventListener(type, () => lookUp(), { signal: panel.closed });
  lookUp();

  return () => {
    const { invitation, guests, trouble } = known;
    const renew = namedButton("invite.renew", "icon-replay", () => lookUp(table.renewInvitation?.()));
    const rows = guests.map((guest) =>
      guestRow(play.update.kind, guest, () => lookUp(table.removeGuest?.(guest.id))),
    );
    const clear = namedButton("table.guests.remove", "icon-close", () => lookUp(table.removeAllGuests?.()));
    return [
      invitation === null && html("div", { class: "advanced" }, section("invite.title", note("invite.how"))),
      invitation &&
        section("invite.title", codeAndLink(invitation), buttonRow(renew), note("invite.renew.about")),
      trouble !== undefined && problem(trouble),
      rows.length > 0 && section("table.guests", rows, buttonRow(clear)),
    ];
  };
}
