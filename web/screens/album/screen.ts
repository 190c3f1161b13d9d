// The album: the places to fill, and a picture of each finished game. It holds one page at a time, newest first.

import "./album.css";
import { html, nothing } from "lit-html";
import albumArt from "../../art/album.svg?url";
import { family, loadFamily } from "../../family/people";
import { games } from "../../games";
import { say } from "../../sound/speech";
import type { Painter, Visit } from "../../types";
import { loadArt, picture } from "../../ui/art";
import { button, namedButton } from "../../ui/buttons";
import { face } from "../../ui/faces";
import { frame, go } from "../../ui/frame";
import { menu } from "../../ui/menu";
import { problem } from "../../ui/notices";
import { drawNow, type Markup, type Template } from "../../ui/render";
import { still } from "../../ui/sprite";
import { label, pieceName, words } from "../../ui/words";
import type { Album, AlbumPicture } from "../../wire";
import { whenInSight } from "./in-sight";
import { replayScreen } from "./replay";

export const sprites = [albumArt];

const PICTURES_A_PAGE = 12;
const SQUARE = { x: 0, y: 0, width: 100, height: 100 };

/** By game. */
const painters = new Map<string, Painter>();
/** The page to come back to from a replay. */
let leftAt = 0;

async function loadPainters(album: Album) {
  const isNeeded = (game: string) =>
    Object.keys(menu.games[game].decorations).length ||
    album.pictures.some(({ ending }) => ending.kind === game);
  for (const { name, loadPainter } of games) {
    if (!loadPainter || !isNeeded(name)) continue;
    const painter = await loadPainter();
    await loadArt(painter.sprites);
    painters.set(name, painter);
  }
}

/** All the decorations of one kind: those that the family has met, and outlines for the rest. */
function shelf(painter: Painter, kind: string, names: string[], met: string[] = []) {
  function place(name: string) {
    const { look = [], words } = painter.decoration?.(kind, name) ?? {};
    const isMet = met.includes(name);
    return html`<li data-decoration=${name} ?data-met=${isMet}>
      <span role="img" aria-label=${isMet ? words : label("album.not_met")} data-poke=${isMet ? "tap" : nothing}>
        ${still(SQUARE, [{ x: 50, y: 50, size: 100, look }])}
      </span>
    </li>`;
  }
  return html`<ul class="shelf" aria-label=${label(`album.${kind}`)}>${names.map(place)}</ul>`;
}

const shelves = ({ met }: Album) =>
  [...painters].map(([game, painter]) =>
    Object.entries(menu.games[game].decorations).map(([kind, names]) =>
      shelf(painter, kind, names, met[kind]),
    ),
  );

const photoOf = ({ ending }: AlbumPicture) =>
  whenInSight(() => painters.get(ending.kind)?.picture(ending) ?? picture(`cover-${ending.kind}`));

function card({ table, ended_at, summary, ending }: AlbumPicture, photo: Markup, offset: number) {
  const { kind, number } = ending;
  const { players, faces = {} } = summary;
  const date = new Date(ended_at * 1000).toLocaleDateString(words.catalogue.language, {
    dateStyle: "medium",
  });
  function player(piece: string) {
    return family.people.find(({ face }) => face === faces[piece])?.name.trim() || pieceName(kind, piece);
  }
  const name = label("album.entry", {
    game: label(`title.${kind}`),
    date,
    players: players.map(player).join(", "),
    story: painters.get(kind)?.words(ending) ?? "",
  });
  function open() {
    leftAt = offset;
    go(`#/album/${table}/${number}`);
  }
  const content = html`${photo}
    <span aria-hidden="true" data-date=${date}>${Object.values(faces).map((id) => face(id))}</span>`;
  return html`<li>${button(`album.${table}.${number}`, open, { "aria-label": name, "data-line": `page.${kind}` }, content)}</li>`;
}

function pages(visit: Visit) {
  let offset = leftAt;
  let album: Album | undefined;
  let photos: Template[] = [];
  let failure: unknown;
  let busy = true;
  leftAt = 0;

  async function turnTo(wanted: number) {
    const first = !album;
    [busy, failure] = [true, null];
    try {
      const page = await visit.backend.album(wanted, PICTURES_A_PAGE);
      await loadPainters(page).catch((error) =>
        Promise.reject({ code: "load_failed", message: String(error) }),
      );
      if (visit.left.aborted) return;
      [album, photos, offset] = [page, page.pictures.map(photoOf), wanted];
      if (first) say([page.total ? "album.welcome" : "album.empty"]);
    } catch (error) {
      failure = error;
    }
    busy = false;
    drawNow();
    if (first || failure || visit.left.aborted) return;
    document.querySelector<HTMLElement>(".pictures button")?.focus({ preventScroll: true });
    document.querySelector(".album .page")?.scrollTo(0, 0);
  }

  function foot({ total, unreadable }: Album) {
    const [newer, older] = [offset - PICTURES_A_PAGE, offset + PICTURES_A_PAGE];
    return html`${total ? nothing : picture("album-empty")}
      ${unreadable ? html`<p>${label("album.unreadable", { count: unreadable })}</p>` : nothing}
      <div class="button-row">
        ${newer >= 0 ? namedButton("album.newer", "icon-back", () => turnTo(newer)) : nothing}
        ${older < total ? namedButton("album.more", "icon-next", () => turnTo(older)) : nothing}
      </div>`;
  }

  const content =
    () => html`${album && offset === 0 ? html`<div class="shelves">${shelves(album)}</div>` : nothing}
    <ul class="pictures" aria-busy=${busy}>${album?.pictures.map((it, n) => card(it, photos[n](), offset))}</ul>
    <div class="album-foot">
      ${failure ? [problem(failure), namedButton("page.retry", "icon-replay", () => location.reload())] : nothing}
      ${album ? foot(album) : busy ? html`<progress aria-label=${label("title.album")}></progress>` : nothing}
    </div>`;

  frame(visit, { name: "album", title: "title.album", greeting: "page.album", content });
  turnTo(offset);
  loadFamily(visit.backend.items);
}

/** `#/album`, or `#/album/TABLE/NUMBER` for one of its games. */
export async function albumScreen(visit: Visit, table?: string, number?: string) {
  if (table) await replayScreen(visit, table, Number(number) || 0);
  else pages(visit);
}
