// Modal dialogs, which lie over the screen in the order in which they were opened.

import "./dialog.css";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { announcer, forgetAnnouncements } from "./announce";
import { iconButton } from "./buttons";
import { drawNow, type Template } from "./render";
import { nameOf } from "./words";

export interface Dialog {
  close(): void;
  closed: AbortSignal;
}

type Shown = Dialog & { title: string; kind: string; content: Template };

let open: Shown[] = [];

/** Fires "change" when one opens or closes. */
export const dialogEvents = new EventTarget();

const elementOf = (kind: string) => document.querySelector<HTMLDialogElement>(`dialog.${kind}`);

/**
 * @param title The key of its heading.
 * @param kind Its class. Only one of a kind is open at a time.
 */
export function openDialog(title: string, kind: string, content: Template): Dialog {
  open.find((other) => other.kind === kind)?.close();
  const closing = new AbortController();
  const dialog = { title, kind, content, close, closed: closing.signal };
  function close() {
    if (closing.signal.aborted) return;
    // Closing it before it is taken away gives the focus back to the button that opened it.
    elementOf(kind)?.close();
    change(open.filter((other) => other !== dialog));
    closing.abort();
    if (document.activeElement === document.body) focusScreen();
  }
  change([...open, dialog]);
  elementOf(kind)?.showModal();
  return dialog;
}

function change(dialogs: Shown[]) {
  open = dialogs;
  dialogEvents.dispatchEvent(new Event("change"));
  forgetAnnouncements();
  drawNow();
}

export const dialogOpen = () => open.length > 0;

export function closeDialogs() {
  for (const dialog of open) dialog.close();
}

export function focusScreen() {
  drawNow();
  document.querySelector<HTMLElement>("#screen [data-start-here]")?.focus({ preventScroll: true });
}

const dialogView = (dialog: Shown) =>
  html`<dialog class=${dialog.kind} aria-labelledby="${dialog.kind}-title" @close=${dialog.close}>
    <div class="dialog-head">
      <h2 id="${dialog.kind}-title">${nameOf(dialog.title)}</h2>
      ${iconButton("page.close", "icon-close", dialog.close)}
    </div>
    <div class="dialog-body" tabindex="-1">${dialog.content()}</div>
    ${dialog === open.at(-1) ? announcer() : nothing}
  </dialog>`;

/** A modal dialog makes the rest of the page inert, so the live region lies in the topmost one. */
export const dialogs = () => [
  repeat(open, (dialog) => dialog, dialogView),
  open.length ? nothing : announcer(),
];
