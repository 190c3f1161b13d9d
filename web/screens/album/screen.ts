// The album: a picture of each finished game, newest first. It reads only as many saved games as it shows.

import { isStandIn } from "../../games";
import { say } from "../../sound/speech";
import type { SavedTable, Visit } from "../../types";
import { html, picture } from "../../ui/draw";
import { problem } from "../../ui/notices";
import { button, namedButton } from "../../ui/widgets";
import { label, pieceName, refusalOf, words, wordsEvents } from "../../ui/words";
import type { Ending } from "../../wire";
import { frame, go, homeButton } from "../../ui/frame";
import { loadAlbumArt, loadPainter } from "./painter";
import { replayScreen } from "./replay";

const PICTURES_A_PAGE = 12;
/** These refusals concern one saved game. Any other, such as a lost connection, concerns them all. */
const UNREADABLE = [
  "damaged_table",
  "newer_format",
  "unknown_game",
  "bad_record",
  "bad_option",
  "unknown_table",
];

export type Entry = { table: SavedTable; ending: Ending; painter: import("../../types").Painter };

/** The entries of the saved games, in order. For a game that cannot be read there is a null. */
async function* entriesOf(backend: Visit["backend"]): AsyncGenerator<Entry | null> {
  for await (const tables of backend.savedPages(PICTURES_A_PAGE)) {
    const games = tables.filter(({ kind }) => !isStandIn(kind));
    const firsts = await Promise.all(games.map((table) => entriesAt(backend, table)));
    for (const newest of firsts) yield* withOlder(backend, newest);
  }
}

async function entriesAt(
  backend: Visit["backend"],
  table: SavedTable,
  before?: number,
): Promise<(Entry | null)[]> {
  try {
    const endings = await backend.endings(table.id, before);
    const painter = endings.length ? await loadPainter(endings[0].kind) : null;
    return painter ? endings.map((ending) => ({ table, ending, painter })) : [];
  } catch (error) {
    if (UNREADABLE.includes(refusalOf(error).code)) return [null];
    throw error;
  }
}

/** A table's newest entries, and then the older ones as they are wanted. */
async function* withOlder(backend: Visit["backend"], newest: (Entry | null)[]): AsyncGenerator<Entry | null> {
  yield* newest;
  const { table, ending } = newest.at(-1) ?? {};
  if (table && ending?.number) yield* withOlder(backend, await entriesAt(backend, table, ending.number));
}

function card({ table, ending, painter }: Entry) {
  const day = new Date(table.played_at * 1000);
  const date = day.toLocaleDateString(words.catalogue.language, { dateStyle: "medium" });
  const players = table.players.map((piece) => pieceName(ending.kind, piece)).join(", ");
  const name = label("album.entry", {
    game: label(`title.${ending.kind}`),
    date,
    players,
    story: painter.words(ending),
  });
  const attributes = { "aria-label": name, "data-line": `page.${ending.kind}` };
  const open = () => go(`#/album/${table.id}/${ending.number}`);
  const shown = [painter.picture(ending), html("span", { "aria-hidden": true, "data-date": date })];
  return html("li", {}, button(`album.${table.id}.${ending.number}`, open, attributes, shown));
}

function pictures(visit: Visit) {
  const { backend, left } = visit;
  const source = entriesOf(backend);
  const entries: Entry[] = [];
  let unreadable = 0;
  const [list, foot] = [html("ul", { class: "pictures" }), html("div", { class: "album-foot" })];
  const more = () => namedButton("album.more", "icon-album", turnPage);

  /** Resolves to whether the album has ended. */
  async function readPage() {
    for (const wanted = entries.length + PICTURES_A_PAGE; entries.length < wanted && !left.aborted; ) {
      const { value: entry, done } = await source.next();
      if (done) return true;
      if (!entry) unreadable++;
      else list.append(card(entries[entries.push(entry) - 1]));
    }
    return false;
  }

  async function turnPage() {
    const [first, focused] = [entries.length, foot.contains(document.activeElement)];
    list.ariaBusy = "true";
    foot.replaceChildren(html("progress", { "aria-label": label("title.album") }));
    try {
      const ended = await readPage();
      if (left.aborted) return;
      const note = unreadable && html("p", {}, label("album.unreadable", { count: unreadable }));
      foot.replaceChildren(
        html("div", {}, note || null, !ended && more(), !entries.length && picture("album-empty")),
      );
      if (!entries.length) say(["album.empty"]);
      else if (!first) say(["album.welcome"]);
    } catch (error) {
      foot.replaceChildren(
        problem(error),
        namedButton("page.retry", "icon-replay", () => location.reload()),
      );
    }
    list.ariaBusy = "false";
    if (focused) (list.children[first] ?? list.lastElementChild)?.querySelector("button")?.focus();
  }

  frame(visit, {
    name: "album",
    title: "title.album",
    greeting: "page.album",
    corner: homeButton,
    content: () => [list, foot],
  });
  const translate = () => list.replaceChildren(...entries.map(card));
  wordsEvents.addEventListener("change", translate, { signal: left });
  turnPage();
}

/** `#/album`, or `#/album/TABLE/NUMBER` for one of its games. */
export async function albumScreen(visit: Visit, table?: string, number?: string) {
  await loadAlbumArt();
  if (visit.left.aborted) return;
  if (table) await replayScreen(visit, table, Number(number) || 0);
  else pictures(visit);
}
