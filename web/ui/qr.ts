import "./qr.css";
import { toSvgDataURL } from "lean-qr/extras/svg";
import { generate } from "lean-qr/nano";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { fieldOf } from "./fields";
import { label } from "./words";

const image = (url: string) => toSvgDataURL(generate(url), { on: "black", off: "white" });

/** A link as a QR code. `name` is the key of what a screen reader says. */
export const qr = (url: string, name = "invite.qr") =>
  html`<img class="qr" alt=${label(name)} src=${guard([url], () => image(url))}>`;

/** The QR code, beside the link to copy under the label `about`. */
export const linkToScan = (url: string, name?: string, about = "invite.link") =>
  html`<div class="invitation">
    ${qr(url, name)}
    <label>
      <span class="note">${label(about)}</span>
      <input type="text" readonly .value=${url} data-key=${about} @focus=${(event: Event) => fieldOf(event).select()}>
    </label>
  </div>`;
