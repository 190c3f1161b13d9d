// The grown-ups' list of saved games: going on, downloading, deleting, and opening a record.

import { gameOf, isStandIn } from "../games";
import type { Backend, SavedTable } from "../types";
import { html, picture } from "../ui/draw";
import { buttonRow, section } from "../ui/fields";
import { chooseFile, download } from "../ui/files";
import type { Panel } from "../ui/grown-ups";
import { notice, problem } from "../ui/notices";
import { button, iconButton, namedButton } from "../ui/widgets";
import { explain, label, pieceName, words } from "../ui/words";
import { backupSection } from "./backup";
import { go } from "./frame";
import { openRecord, recordSoFar } from "./records";

const SHOWN_AT_ONCE = 3;
const MORE_AT_ONCE = 20;

const gameName = (kind: string) => gameOf(kind)?.name ?? kind;

export const teamOf = ({ kind, players }: { kind: string; players: string[] }) =>
  html(
    "span",
    { class: "team" },
    players.map((piece) => picture(`${gameName(kind)}-${piece}`)),
  );

function progressOf({ over, turn, played_at }: SavedTable) {
  const when = new Date(1000 * played_at).toLocaleString(words.catalogue.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return `${over ? label("saved.over") : label("saved.turn", { turn })}, ${when}`;
}

export function describeSaved(table: SavedTable) {
  const names = table.players.map((piece) => pieceName(gameName(table.kind), piece)).join(", ");
  return `${label(`title.${table.kind}`)} ${names}. ${progressOf(table)}`;
}

export function savedGames(
  panel: Panel,
  backend: Backend,
  start: {
    saved: () => SavedTable[];
    list: () => Promise<void>;
    enter: (make: () => Promise<string>) => void;
  },
) {
  /** They are deleted when the dialog closes, so until then a slip can be undone. */
  const binned: Set<string> = new Set();
  /** Each shown table's finished games, or why they cannot be read. */
  const finished: Map<string, object[] | Error> = new Map();
  let shown = SHOWN_AT_ONCE;
  let failure: unknown = null;

  const draw = () => panel.closed.aborted || panel.draw();

  async function listFinished() {
    const unread = start
      .saved()
      .slice(0, shown)
      .filter(({ id }) => !finished.has(id));
    for (const { id } of unread) finished.set(id, await backend.records(id).catch((error) => error));
    draw();
  }

  async function emptyBin() {
    for (const id of binned) {
      await backend
        .forget(id)
        .catch((error) => notice("failed", "icon-warning", { text: explain(error).text }));
    }
    if (binned.size) await start.list();
  }

  function downloads({ id, kind, over }: SavedTable) {
    const records = finished.get(id) ?? [];
    if (!Array.isArray(records)) return html("p", { class: "mistake" }, explain(records).text);
    const link: (which: string | number, name: string, text: () => Promise<string> | string) => HTMLElement =
      (which, name, text) => {
        const save = async () => download(`boopuff-${gameName(kind)}-${id}-${which}.json`, await text());
        const tapped = () =>
          save().catch((error) => {
            failure = error;
            draw();
          });
        const attributes = { class: "named", "aria-label": `${label("table.download")}: ${name}` };
        return button(`download.${id}.${which}`, tapped, attributes, picture("icon-download"), name);
      };
    // A record holds the secrets, so a server gives it out only after the end.
    const soFar = !over && !backend.hasServer && !isStandIn(kind);
    return buttonRow(
      records.map((record, at) =>
        link(at + 1, label("saved.finished", { number: at + 1 }), () => `${JSON.stringify(record)}\n`),
      ),
      soFar && link("unfinished", label("saved.so_far"), () => recordSoFar(backend, id)),
    );
  }

  function row(table: SavedTable) {
    const { id, kind } = table;
    const gone = binned.has(id);
    const change = () => {
      if (!binned.delete(id)) binned.add(id);
      draw();
    };
    const about = html("small", {}, ` ${gone ? label("saved.binned") : progressOf(table)}`);
    const name = html("span", { class: "field-name" }, label(`title.${kind}`), about);
    // Undo takes the bin's place, so tapping one spot never deletes a second game.
    return html(
      "li",
      { "data-binned": gone },
      button(
        `open.${id}`,
        () => go(`#/table/${id}`),
        { class: "named", disabled: gone },
        name,
        teamOf(table),
      ),
      iconButton(gone ? "saved.undo" : "saved.forget", gone ? "icon-take-back" : "icon-trash", change, {
        "data-key": `forget.${id}`,
      }),
      downloads(table),
    );
  }

  function showMore() {
    shown += MORE_AT_ONCE;
    listFinished();
  }

  const chooseRecord = () =>
    chooseFile((file) => {
      panel.close();
      start.enter(() => openRecord(backend, file));
    });

  panel.closed.addEventListener("abort", emptyBin);
  const list = () => start.list().then(listFinished);
  const backup = backend.copies && backupSection(panel, backend.copies, list);
  list();
  return () => [
    section(
      "saved.title",
      failure ? problem(failure) : null,
      html("ul", { class: "saved" }, start.saved().slice(0, shown).map(row)),
      buttonRow(
        start.saved().length > shown && namedButton("saved.all", "icon-plus", showMore),
        namedButton("saved.open", "icon-open", chooseRecord),
      ),
    ),
    backup?.(),
  ];
}
