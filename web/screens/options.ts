// The grown-ups' options of a game, built from Python's description of them. A mistake shows at its field.

import type { GameEntry, Option, Workshop } from "../types";
import { html, set } from "../ui/draw";
import { advanced, buttonRow, choiceField, fieldName, section, switchField } from "../ui/fields";
import { chooseFile, readText } from "../ui/files";
import { namedButton, openDialog, redraw } from "../ui/widgets";
import { explain, label, pieceName } from "../ui/words";
import type { Draft } from "./draft";
import { go } from "../ui/frame";

/** A chance as its field shows it, in per cent. Without a sign, Python reads it as a share of one. */
function inPercent(chance: unknown) {
  const text = String(chance);
  if (text.includes("%")) return text.replace("%", "");
  const share = Number(text.replace(",", "."));
  return Number.isNaN(share) ? text : String(Number((100 * share).toPrecision(12)));
}

const isLong = ({ type }: Option) => type === "text" || type === "words";

export function openOptions(game: GameEntry, draft: Draft) {
  const { dialog, body, close } = openDialog("setup.more", "options");
  const offered = draft.described.filter(({ who }) => who !== "child");
  /** What brings each field up to date with a verdict. Redrawing would disturb whoever is typing. */
  let refreshers: (() => void)[] = [];

  /** The place for an option's mistake, which its controls point to. */
  function mistake({ name }: Option, ...controls: Element[]) {
    const id = `mistake-${name}`;
    const shown = html("p", { id, class: "mistake", role: "alert" });
    refreshers.push(() => {
      const refusal = draft.verdict.refused[name];
      const text = refusal ? explain(refusal).text : "";
      if (shown.textContent !== text) shown.textContent = text;
      for (const control of controls)
        set(control, { "aria-invalid": Boolean(refusal), "aria-describedby": id });
    });
    return shown;
  }

  const flag = (option: Option) =>
    switchField(
      `option.${option.name}`,
      game.setup.pictures[`${option.name}.field`] ?? "icon-sliders",
      Boolean(draft.value(option)),
      (on) => draft.set(option, on),
    );

  function perPlayer(option: Option) {
    const counts = Array.from({ length: Number(option.most) + 1 }, (_, count) => count);
    const field = (piece: string) => {
      const row = choiceField(
        `${option.name}.${piece}`,
        `${game.name}-${piece}`,
        counts.map((count) => [count, String(count)]),
        draft.shares(option)[piece],
        (count) => draft.set(option, { ...draft.shares(option), [piece]: Number(count) }),
        pieceName(game.name, piece),
      );
      refreshers.push(() => {
        const [, most = Infinity] = Object(draft.verdict.resolved?.ranges[option.name])[piece] ?? [];
        const limit = option.name in draft.verdict.refused ? draft.shares(option)[piece] : most;
        for (const choice of row.querySelectorAll("option")) choice.disabled = Number(choice.value) > limit;
      });
      return row;
    };
    return section(`option.${option.name}`, draft.team.players.map(field), mistake(option));
  }

  function typed(option: Option) {
    const { name, type } = option;
    const prefix = game.setup.wordLabels?.[name];
    function shown(value: unknown) {
      if (Array.isArray(value)) return value.map((word) => (prefix ? label(prefix + word) : word)).join(" ");
      return type === "chance" ? inPercent(value) : String(value);
    }
    const input = isLong(option) ? html("textarea", { rows: 7 }) : html("input", { type: "text" });
    set(input, { "data-key": `option.${name}`, spellcheck: "false", autocapitalize: "off" });
    const given = draft.options[name] ?? draft.aside[name];
    input.value = given === undefined ? "" : shown(given);
    input.addEventListener("input", () => {
      const text = input.value.trim();
      const sign = type === "chance" && !text.endsWith("%") ? "%" : "";
      draft.set(option, text ? (isLong(option) ? input.value : text + sign) : null);
    });
    // An empty field shows what the game will use.
    refreshers.push(() => {
      const value = name in draft.options ? null : draft.verdict.resolved?.options[name];
      input.placeholder = value == null ? (game.setup.examples?.[name] ?? "–") : shown(value);
    });
    const unit = type === "chance" && html("span", {}, "%");
    const control = isLong(option) ? input : html("span", { class: "with-unit" }, input, unit);
    const said = mistake(option, input);
    return html(
      "div",
      {},
      html("label", { class: `field ${input.localName}-field` }, fieldName(`option.${name}`), control),
      said,
      option.from_file &&
        buttonRow(
          namedButton("option.file", "icon-open", () => chooseFile((file) => load(file, input, said))),
          game.workshop?.option === name && toWorkshop(game.workshop, input),
        ),
    );
  }

  function toWorkshop({ name, option }: Workshop, input: HTMLInputElement | HTMLTextAreaElement) {
    const open = () => go(`#/${name}/option`);
    const link = namedButton(`${name}.from_option`, game.setup.pictures[option], open);
    refreshers.push(() => set(link, { disabled: !input.value.trim() }));
    return link;
  }

  async function load(file: File, input: HTMLInputElement | HTMLTextAreaElement, said: HTMLElement) {
    try {
      input.value = await readText(file);
      input.dispatchEvent(new Event("input"));
    } catch (error) {
      said.textContent = explain(error).text;
    }
  }

  function reset() {
    for (const option of offered) draft.set(option, null);
    draw();
  }

  function refresh() {
    for (const refresher of refreshers) refresher();
  }

  function draw() {
    refreshers = [];
    const ofType = (wanted: string) => offered.filter(({ type }) => type === wanted);
    const written = offered.filter(({ type }) => type !== "flag" && type !== "per player");
    const folded = advanced(dialog, written.map(typed));
    folded.open ||= written.some(({ name }) => name in draft.options);
    redraw(
      body,
      ofType("flag").map(flag),
      ofType("per player").map(perPlayer),
      folded,
      buttonRow(
        namedButton("option.reset", "icon-take-back", reset),
        namedButton("option.done", "icon-check", close, { class: "named go" }),
      ),
    );
    refresh();
  }

  draft.addEventListener("change", refresh);
  dialog.addEventListener("close", () => draft.removeEventListener("change", refresh));
  draw();
}
