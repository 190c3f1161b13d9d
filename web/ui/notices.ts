// Trouble, shown with a picture. Each screen gives the notices a place where they cover nothing.

import "./notices.css";
import { html, nothing } from "lit-html";
import { announce } from "./announce";
import { picture } from "./art";
import { draw } from "./render";
import { explain, label } from "./words";

const SHOWN_FOR = 8000;

interface Notice {
  /** It stays until it is cleared. */
  lasting?: boolean;
  /** It is shown only the first time in this visit. */
  once?: boolean;
  /** In place of the label `notice.NAME`. */
  text?: string;
  /** From 0 to 1, for a bar. */
  progress?: number;
}

const shown = new Map<string, Notice & { icon: string }>();
const told = new Set<string>();

export const hasNotice = (name: string) => shown.has(name);

export function clearNotice(name: string) {
  if (shown.delete(name)) draw();
}

export function notice(name: string, icon: string, how: Notice = {}) {
  if (how.once && told.has(name)) return;
  told.add(name);
  if (!(how.lasting && shown.has(name))) {
    shown.delete(name);
    announce(how.text ?? label(`notice.${name}`));
  }
  const entry = { icon, ...how };
  shown.set(name, entry);
  draw();
  if (!how.lasting) setTimeout(() => shown.get(name) === entry && clearNotice(name), SHOWN_FOR);
}

export const notices = () =>
  shown.size === 0
    ? nothing
    : html`<div class="notices">${[...shown].map(
        ([name, { icon, text = label(`notice.${name}`), progress }]) =>
          html`<p class="notice" data-notice=${name}>
            ${picture(icon)}<span>${text}</span>
            ${progress === undefined ? nothing : html`<progress aria-label=${text} value=${progress}></progress>`}
          </p>`,
      )}</div>`;

/** A refusal that stays in a form or on a screen. Nothing, if there is none. */
export const problem = (error: unknown) =>
  error
    ? html`<div class="problem" role="alert">${picture("icon-warning")}<strong>${explain(error)}</strong></div>`
    : nothing;

/** A refusal that passes, at a table. */
export function refused(error: unknown) {
  notice("refused", "icon-warning", { text: explain(error) });
}
