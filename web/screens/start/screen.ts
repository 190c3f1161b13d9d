import { html } from "lit-html";
import type { Visit } from "../types";
import { frame } from "../ui/frame";

export function startScreen(visit: Visit) {
  frame(visit, { name: "start", title: "page.home", content: () => html`<p>boopuff</p>` });
}
