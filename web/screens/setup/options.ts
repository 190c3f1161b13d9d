// More options: the grown-ups' form, built from Python's description of a game's options. A mistake shows at its field.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { namedButton } from "../../ui/buttons";
import { openDialog } from "../../ui/dialog";
import { buttonRow, field, fieldName, fieldOf, folded, section, switchField } from "../../ui/fields";
import { chooseFile, readText } from "../../ui/files";
import { go } from "../../ui/frame";
import type { Option } from "../../ui/menu";
import { type Attributes, attributes, draw } from "../../ui/render";
import { remember, settings } from "../../ui/settings";
import { explain, label, pieceName } from "../../ui/words";
import type { Draft } from "./draft";
import { isChildsChoice } from "./ways";

/** A chance as its field shows it, in per cent. Without a sign, Python reads it as a share of one. */
function inPercent(chance: unknown) {
  const text = String(chance);
  if (text.includes("%")) return text.replace("%", "");
  const share = Number(text.replace(",", "."));
  return Number.isNaN(share) ? text : String(Number((100 * share).toPrecision(12)));
}

export function openOptions(draft: Draft) {
  const { name: game, setup, workshop } = draft.game;
  const offered = draft.described.filter((option) => !isChildsChoice(option));
  const written = offered.filter(({ type }) => type !== "flag" && type !== "per player");
  /** By option: what its field holds, exactly as typed, and why its last file could not be read. */
  let texts: Record<string, string> = {};
  let unread: Record<string, unknown> = {};

  const mistakeOf = (name: string) => unread[name] ?? draft.verdict.refused[name];
  const mistake = (name: string) =>
    html`<p id="mistake-${name}" class="mistake" role="alert">${mistakeOf(name) ? explain(mistakeOf(name)) : nothing}</p>`;

  function flag(option: Option) {
    const icon = setup.pictures[`${option.name}.field`] ?? setup.pictures[option.name] ?? "icon-sliders";
    return switchField(`option.${option.name}`, icon, Boolean(draft.value(option)), (on) =>
      draft.set(option, on),
    );
  }

  const switches = () =>
    setup.switches?.map(({ setting, name, picture }) =>
      switchField(`setup.${name}`, picture, settings[setting], (on) => remember({ [setting]: on })),
    );

  function perPlayer(option: Option) {
    const { name } = option;
    function row(piece: string) {
      const share = draft.shareOf(option, piece);
      const [, most = share] = Object(draft.verdict.resolved?.ranges[name])[piece] ?? [];
      const limit = name in draft.verdict.refused ? share : most;
      const counts = Array.from(
        { length: Number(option.most) + 1 },
        (_, count) =>
          html`<option value=${count} ?disabled=${count > limit} .selected=${live(count === share)}>${count}</option>`,
      );
      const change = (event: Event) => draft.setShare(option, piece, Number(fieldOf(event).value));
      const select = html`<select data-key="${name}.${piece}" @input=${change}>${counts}</select>`;
      return field(`${name}.${piece}`, `${game}-${piece}`, select, pieceName(game, piece));
    }
    return section(`option.${name}`, draft.seating.players.map(row), mistake(name));
  }

  function shown({ name, type }: Option, value: unknown) {
    const prefix = setup.wordLabels?.[name];
    if (Array.isArray(value)) return value.map((word) => (prefix ? label(prefix + word) : word)).join(" ");
    return type === "chance" ? inPercent(value) : String(value);
  }

  function typed(option: Option) {
    const { name, type } = option;
    const isLong = type === "text" || type === "words";
    const stored = draft.options[name] ?? draft.aside[name];
    const text = texts[name] ?? (stored === undefined ? "" : shown(option, stored));
    // An empty field shows what the game will use.
    const used = name in draft.options ? null : draft.verdict.resolved?.options[name];

    function enter(whole: string) {
      const trimmed = whole.trim();
      const sign = type === "chance" && !trimmed.endsWith("%") ? "%" : "";
      texts[name] = whole;
      delete unread[name];
      draft.set(option, trimmed ? (isLong ? whole : trimmed + sign) : null);
    }
    const input = (event: Event) => enter(fieldOf(event).value);
    const load = (file: File) =>
      readText(file, draft.backend, game).then(enter, (error) => {
        unread[name] = error;
        draw();
      });

    const all: Attributes = {
      "data-key": `option.${name}`,
      placeholder: used == null ? (setup.examples?.[name] ?? "–") : shown(option, used),
      spellcheck: "false",
      autocapitalize: "off",
      "aria-invalid": Boolean(mistakeOf(name)),
      "aria-describedby": `mistake-${name}`,
    };
    const control = isLong
      ? html`<textarea rows="7" ${attributes(all)} .value=${live(text)} @input=${input}></textarea>`
      : html`<span class="with-unit">
          <input type="text" ${attributes(all)} .value=${live(text)} @input=${input}>
          ${type === "chance" ? html`<span>%</span>` : nothing}
        </span>`;
    const toWorkshop =
      workshop?.option === name
        ? namedButton(
            `${workshop.name}.from_option`,
            setup.pictures[name],
            () => go(`#/${workshop.name}/option`),
            {
              disabled: !text.trim(),
            },
          )
        : nothing;
    return html`<div>
      <label class="field">${fieldName(`option.${name}`)}${control}</label>
      ${mistake(name)}
      ${
        option.from_file
          ? buttonRow(
              namedButton("option.file", "icon-open", () => chooseFile(load)),
              toWorkshop,
            )
          : nothing
      }
    </div>`;
  }

  function reset() {
    [texts, unread] = [{}, {}];
    for (const option of offered) draft.set(option, null);
  }

  const dialog = openDialog("setup.more", "options", () => [
    offered.filter(({ type }) => type === "flag").map(flag),
    switches(),
    draft.ofType("per player").map(perPlayer),
    folded("page.advanced", written.map(typed)),
    buttonRow(
      namedButton("option.reset", "icon-take-back", reset),
      namedButton("option.done", "icon-check", () => dialog.close(), { class: "named go" }),
    ),
  ]);
  if (written.some(({ name }) => name in draft.options))
    document.querySelector("dialog.options details")?.toggleAttribute("open", true);
}
