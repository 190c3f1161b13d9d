// The grown-ups' controls at a table: taking back, the seats, the invitation and the record.

import { gameOf } from "../../games";
import { isLastGame, seatsOf } from "../../table/state";
import type { Seat } from "../../types";
import { html } from "../../ui/draw";
import { buttonRow, choiceField, note, section, switchField } from "../../ui/fields";
import { download } from "../../ui/files";
import type { Panel } from "../../ui/grown-ups";
import { refused } from "../../ui/notices";
import { namedButton } from "../../ui/widgets";
import { label, pieceName } from "../../ui/words";
import { go } from "../frame";
import { BOTS, SEATS } from "../games";
import { choosePieces } from "./dialogs";
import { invitationSections } from "./invitation";
import type { Play } from "./play";

function seatField({ director, update: { kind, host } }: Play, piece: string, seat: Seat) {
  function choose(choice: string) {
    const bot = BOTS.includes(choice);
    if (bot || seat.bot) director.command(`seat ${piece} ${bot ? choice : "human"}`);
    if (!bot && seat.little !== (choice === "little"))
      director.command(`little ${piece} ${seat.little ? "off" : "on"}`);
  }
  const offered = SEATS.filter((choice) => host || !BOTS.includes(choice));
  const choices: [string, string][] = offered.map((choice) => [choice, label(`setup.seat.${choice}`)]);
  const present = seat.bot ?? (seat.little ? "little" : "human");
  const name = pieceName(kind, piece);
  const free = () => director.command(`free ${piece}`);
  return [
    choiceField(`seat.${piece}`, `${kind}-${piece}`, choices, present, choose, name),
    seat.claimed &&
      buttonRow(
        namedButton("table.free", "icon-phone", free, {
          "data-key": `free.${piece}`,
          "aria-label": `${label("table.free")}: ${name}`,
        }),
      ),
  ];
}

const lastGameSwitch = (play: Play, panel: Panel) =>
  switchField("bedtime.switch", "icon-sleep", isLastGame(play.update), (on) => {
    // After the end, bedtime begins at once.
    if (on && play.update.over) panel.close();
    play.director.command(`last game ${on ? "on" : "off"}`);
  });

function downloadRecord({ director, update }: Play) {
  const name = `${update.kind}-${new Date().toISOString().slice(0, 10)}.json`;
  director.parts.table.record().then((record) => download(name, record), refused);
}

export function tableControls(play: Play, panel: Panel) {
  const { director } = play;
  const game = gameOf(play.update.kind);
  const inviting = play.backend.hasServer && play.update.host && !play.standIn;
  const invitation = inviting ? invitationSections(play, panel) : () => [];
  // Only for what it shows, since drawing closes a list from which someone is choosing.
  const shown = () => JSON.stringify([seatsOf(play.update), play.update.take_back, play.update.over]);
  let drawn = "";
  play.events.addEventListener("update", () => shown() === drawn || panel.draw(), { signal: panel.closed });

  const closing: (key: string, icon: string, deed: () => void, disabled?: boolean) => HTMLElement = (
    key,
    icon,
    deed,
    disabled = false,
  ) => {
    const tapped = () => {
      panel.close();
      deed();
    };
    return namedButton(key, icon, tapped, { disabled, "data-line": null });
  };

  return () => {
    const { host, take_back, over } = play.update;
    // A record holds the secrets, which a server keeps until the end.
    const hasRecord = over || !(play.backend.hasServer || play.standIn);
    const managed = Object.entries(seatsOf(play.update)).filter(([, seat]) => host || seat.mine);
    const canTakeBack = host && (play.standIn?.followsGame || !play.standIn);
    drawn = shown();
    return [
      html(
        "section",
        {},
        host && !play.standIn && lastGameSwitch(play, panel),
        buttonRow(
          canTakeBack &&
            closing("table.take_back", "icon-take-back", () => director.command("take back"), !take_back),
          play.board.introduce && closing("table.introduce", "icon-learn", () => play.introduceAgain()),
          hasRecord && closing("table.download", "icon-download", () => downloadRecord(play)),
          play.standIn &&
            game?.loadPaper &&
            closing("paper.title", "icon-print", () => go(`#/print/${game.name}`)),
          !host && closing("table.choose_pieces", "icon-hand", () => choosePieces(play)),
        ),
        host && !play.standIn && !take_back && !over && note("table.no_take_back"),
      ),
      ...invitation(),
      managed.length > 0 &&
        section("table.seats", ...managed.map(([piece, seat]) => seatField(play, piece, seat))),
    ];
  };
}
