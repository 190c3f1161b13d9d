// The grown-ups' list of saved games: going on, downloading, deleting, and opening a record.

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { gameOf, isStandIn } from "../../games";
import type { Backend, SavedTable } from "../../types";
import { picture } from "../../ui/art";
import { button, iconButton, namedButton } from "../../ui/buttons";
import { teamOf } from "../../ui/choices";
import type { Dialog } from "../../ui/dialog";
import { buttonRow, section } from "../../ui/fields";
import { chooseFile, fileName, saveFile } from "../../ui/files";
import { go } from "../../ui/frame";
import { problem, refused } from "../../ui/notices";
import { draw } from "../../ui/render";
import { label, pieceName, words } from "../../ui/words";
import { openRecord, recordSoFar } from "./records";

const SHOWN_AT_FIRST = 3;
const MORE_AT_ONCE = 20;

const gameName = (kind: string) => gameOf(kind)?.name ?? kind;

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

/** At least so many, if there are. A stand-in may hold no game. */
async function withPlayers(backend: Backend, wanted: number, asked = 2 * wanted): Promise<SavedTable[]> {
  const all = await backend.saved(asked);
  const tables = all.filter(({ players }) => players.length);
  return tables.length >= wanted || all.length < asked ? tables : withPlayers(backend, wanted, 2 * asked);
}

export function savedGames(backend: Backend, dialog: Dialog, deleted: () => unknown) {
  /** They are deleted when the dialog closes, so until then a slip can be undone. */
  const binned = new Set<string>();
  /** Each shown table's finished games, or why they cannot be read. */
  const finished = new Map<string, object[] | Error>();
  let tables: SavedTable[] = [];
  let shown = SHOWN_AT_FIRST;
  let failure: unknown = null;

  async function attempt(work: () => Promise<unknown>) {
    failure = null;
    await work().catch((error) => {
      failure = error;
    });
    draw();
  }

  const load = (more = 0) =>
    attempt(async () => {
      shown += more;
      if (!more) finished.clear();
      tables = await withPlayers(backend, shown + 1);
      for (const { id } of tables.slice(0, shown)) {
        draw();
        if (!finished.has(id)) finished.set(id, await backend.records(id).catch((error) => error));
      }
    });

  function downloads({ id, kind, over }: SavedTable) {
    const records = finished.get(id) ?? [];
    if (!Array.isArray(records)) return problem(records);
    const link = (which: string | number, name: string, text: () => Promise<string> | string) => {
      const save = async () => saveFile(fileName(`${gameName(kind)}-record`, "json"), await text());
      const more = { class: "named", "aria-label": `${label("table.download")}: ${name}` };
      return button(`download.${id}.${which}`, () => attempt(save), more, [picture("icon-download"), name]);
    };
    // A record holds the secrets, so a server gives it out only after the end.
    const soFar = !over && !backend.hasServer && !isStandIn(kind);
    const links = records.map((record, at) =>
      link(at + 1, label("saved.finished", { number: at + 1 }), () => `${JSON.stringify(record)}\n`),
    );
    if (soFar) links.push(link("unfinished", label("saved.so_far"), () => recordSoFar(backend, id)));
    return links.length ? buttonRow(links) : null;
  }

  function row(table: SavedTable) {
    const { id, kind } = table;
    const gone = binned.has(id);
    const about = gone ? label("saved.binned") : progressOf(table);
    const name = html`<span class="field-name">${label(`title.${kind}`)}<small> ${about}</small></span>`;
    const toggle = () => binned.delete(id) || binned.add(id);
    // Undo takes the bin's place, so tapping one spot never deletes a second game.
    const [key, icon] = gone ? ["saved.undo", "icon-take-back"] : ["saved.forget", "icon-trash"];
    return html`<li ?data-binned=${gone}>
      ${button(`open.${id}`, () => go(`#/table/${id}`), { class: "named", disabled: gone }, [name, teamOf(gameName(table.kind), table.players, table.faces)])}
      ${iconButton(key, icon, toggle, { "data-key": `forget.${id}` })}
      ${downloads(table)}
    </li>`;
  }

  const chooseRecord = () => chooseFile((file) => attempt(async () => go(await openRecord(backend, file))));

  dialog.closed.addEventListener("abort", async () => {
    for (const id of binned) await backend.forget(id).catch(refused);
    if (binned.size) deleted();
  });
  load();
  const view = () =>
    section(
      "saved.title",
      html`<ul class="saved">${repeat(tables.slice(0, shown), ({ id }) => id, row)}</ul>`,
      buttonRow(
        tables.length > shown ? namedButton("saved.all", "icon-plus", () => load(MORE_AT_ONCE)) : null,
        namedButton("saved.open", "icon-open", chooseRecord),
      ),
      problem(failure),
    );
  return { view, load };
}
