// Where a grown-up pastes the code of a house from someone else.

import { html } from "lit-html";
import type { Backend } from "../../../types";
import { namedButton } from "../../../ui/buttons";
import { buttonRow, fieldOf, section } from "../../../ui/fields";
import { go } from "../../../ui/frame";
import { problem } from "../../../ui/notices";
import { draw } from "../../../ui/render";
import { label } from "../../../ui/words";
import { receive } from "./houses";

/** @param screen Where the house opens. */
export function receiving(backend: Backend, screen: "build" | "compass") {
  let [code, mistake]: [string, unknown] = ["", null];
  function typed(event: Event) {
    [code, mistake] = [fieldOf(event).value, null];
  }
  async function open() {
    try {
      go(`#/${screen}/${(await receive(backend, code)).id}`);
    } catch (error) {
      mistake = error;
      draw();
    }
  }
  const pressed = ({ key }: KeyboardEvent) => key === "Enter" && open();
  return () =>
    section(
      "build.receive",
      html`<label class="wide-field">
        <span class="note">${label("build.paste")}</span>
        <input type="text" data-key="build.paste" spellcheck="false" autocapitalize="off" @input=${typed} @keydown=${pressed}>
      </label>`,
      problem(mistake),
      buttonRow(namedButton("build.open", "icon-open", open)),
    );
}
