// The grown-ups' controls at a table: taking back, the seats, the invitation and the record.

import { html, nothing } from "lit-html";
import { gameOf } from "../../games";
import { liftBedtime, sleepingTable } from "../../table/bedtime";
import { isLastGame, seatsOf } from "../../table/state";
import type { Seat } from "../../types";
import { namedButton } from "../../ui/buttons";
import type { Dialog } from "../../ui/dialog";
import { buttonRow, choiceField, note, section, switchField } from "../../ui/fields";
import { fileName, saveFile } from "../../ui/files";
import { go } from "../../ui/frame";
import { refused } from "../../ui/notices";
import { isBot, seatChoices } from "../../ui/setups";
import { label, pieceName } from "../../ui/words";
import type { Guest } from "../../wire";
import { choosePieces } from "./dialogs";
import { guestName, invitationSections } from "./invitation";
import type { Play } from "./play";

function seatField({ director, update: { kind, host } }: Play, piece: string, seat: Seat) {
  function choose(choice: string) {
    const bot = isBot(choice);
    if (bot || seat.bot) director.command(`seat ${piece} ${bot ? choice : "human"}`);
    if (!bot && seat.little !== (choice === "little"))
      director.command(`little ${piece} ${seat.little ? "off" : "on"}`);
  }
  const offered = seatChoices(kind).filter((choice) => host || !isBot(choice));
  const choices: [string, string][] = offered.map((choice) => [choice, label(`setup.seat.${choice}`)]);
  const present = seat.bot ?? (seat.little ? "little" : "human");
  const name = pieceName(kind, piece);
  const free = namedButton("table.free", "icon-phone", () => director.command(`free ${piece}`), {
    "data-key": `free.${piece}`,
    "aria-label": `${label("table.free")}: ${name}`,
  });
  return [
    choiceField(`seat.${piece}`, `${kind}-${piece}`, choices, present, choose, name),
    seat.claimed ? buttonRow(free) : nothing,
  ];
}

/** The host gives out the hider's seat, since it shows the secrets. Its holder may give it up. */
function hiderField({ update: { kind, host, hider, over }, director, standIn }: Play, guests: Guest[]) {
  const { seat, picture } = gameOf(kind)?.hider ?? {};
  if (!seat || !picture || standIn || over || !(host || hider?.mine)) return [];
  const own = host && !hider?.alone ? "here" : "host";
  const holder = hider?.mine ? own : guests.find(({ pieces }) => pieces.includes(seat))?.id;
  // A screen of one's own makes sense only if the seekers have others.
  const holders = ["chance", ...(host ? ["here"] : []), ...(guests.length || !host ? ["host"] : [])];
  const choices = [
    ...holders.map((name): [string, string] => [name, label(`${kind}.hider.by.${name}`)]),
    ...guests.map((guest, place): [string, string] => [guest.id, guestName(kind, guest, place)]),
  ];
  const give = (to: string) => director.command(to === "chance" ? `free ${seat}` : `give ${seat} ${to}`);
  return [choiceField(`${kind}.hider.seat`, picture, choices, holder ?? "chance", give)];
}

/** The host's switch holds for the whole table. A guest's grown-up can only wake their own device. */
function lastGameSwitch({ update, director, standIn }: Play, dialog: Dialog) {
  if (standIn || !(update.host || sleepingTable())) return nothing;
  return switchField("bedtime.switch", "icon-sleep", isLastGame(update), (on) => {
    // After the end, bedtime begins or ends at once.
    if (update.over) dialog.close();
    if (update.host) return director.command(`last game ${on ? "on" : "off"}`);
    liftBedtime();
    go("#/");
  });
}

function actions(play: Play, dialog: Dialog) {
  const { director, standIn, backend } = play;
  const { kind, host, take_back, over } = play.update;
  const game = gameOf(kind);
  const action = (key: string, icon: string, act: () => unknown, disabled = false) => {
    const tapped = () => {
      dialog.close();
      act();
    };
    return namedButton(key, icon, tapped, { disabled, "data-line": null });
  };
  const saveRecord = () =>
    director.parts.table
      .record()
      .then((record) => saveFile(fileName(kind, "json"), record))
      .catch(refused);
  const buttons = [
    host &&
      (!standIn || standIn.followsGame) &&
      action("table.take_back", "icon-take-back", () => director.command("take back"), !take_back),
    play.board.introduce &&
      !sleepingTable() &&
      action("table.introduce", "icon-learn", () => play.introduceAgain()),
    // A record holds the secrets, which a server keeps until the end.
    (over || !(backend.hasServer || standIn)) && action("table.download", "icon-download", saveRecord),
    standIn && game?.loadPaper && action("paper.title", "icon-print", () => go(`#/print/${game.name}`)),
    !host && !over && action("table.choose_pieces", "icon-hand", () => choosePieces(play)),
  ];
  return [
    buttonRow(buttons.map((button) => button || nothing)),
    host && !standIn && !take_back && !over ? note("table.no_take_back") : nothing,
  ];
}

export function tableControls(play: Play, dialog: Dialog) {
  const invites = play.backend.hasServer && play.update.host && !play.standIn;
  const invitation = invites ? invitationSections(play, dialog.closed) : null;
  const own = play.board.controls?.(play.backend);
  function first() {
    const managed = Object.entries(seatsOf(play.update)).filter(([, seat]) => play.update.host || seat.mine);
    const seats = [
      ...managed.map(([piece, seat]) => seatField(play, piece, seat)),
      ...hiderField(play, invitation?.guests() ?? []),
    ];
    return [
      html`<section>${lastGameSwitch(play, dialog)}${actions(play, dialog)}</section>`,
      own?.(),
      invitation?.first(),
      seats.length ? section("table.seats", seats) : nothing,
    ];
  }
  return { first, advanced: invitation?.advanced };
}
