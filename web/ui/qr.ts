import { toSvgDataURL } from "lean-qr/extras/svg";
import { generate } from "lean-qr/nano";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { textToCopy } from "./fields";
import type { Markup } from "./render";
import { label } from "./words";

const image = (url: string) => toSvgDataURL(generate(url), { on: "black", off: "white" });

/**
 * A link as a QR code, beside the link to copy.
 * @param name The key of what a screen reader says for the code.
 * @param about The key of the link's label.
 */
export const linkToScan = (url: string, name = "invite.qr", about = "invite.link", beside?: Markup) =>
  html`<div class="invitation">
    <img class="qr" alt=${label(name)} src=${guard([url], () => image(url))}>
    ${textToCopy(about, url)} ${beside}
  </div>`;
