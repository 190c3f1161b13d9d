// Buttons and dialogs.

import { placeAnnouncer } from "./announce";
import type { Attributes, Child } from "./draw";
import { html, picture, set } from "./draw";
import { nameOf, words } from "./words";

/** A button named by a label or a line. A line is what listening mode says for it. */
export function button(
  key: string,
  tapped: (event: MouseEvent) => unknown,
  attributes: Attributes,
  ...children: (Child | Child[])[]
) {
  const line = key in words.catalogue.lines && key;
  const element = html(
    "button",
    { type: "button", "data-key": key, "data-line": line, ...attributes },
    ...children,
  );
  element.addEventListener("click", tapped);
  return element;
}

/** A round button that shows only a picture. */
export function iconButton(
  key: string,
  icon: string,
  tapped: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
) {
  const name = nameOf(key);
  return button(
    key,
    tapped,
    { class: "round", "aria-label": name, title: name, ...attributes },
    picture(icon),
  );
}

/** A button that shows a picture and its name. */
export function namedButton(
  key: string,
  icon: string,
  tapped: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
) {
  const name = html("span", {}, nameOf(key));
  return button(key, tapped, { class: "named", ...attributes }, picture(icon), name);
}

/** Replaces an element's children. The focus stays on the control with the same `data-key`. */
export function redraw(parent: HTMLElement, ...children: (Child | Child[])[]) {
  keepingFocus(parent, () => parent.replaceChildren(...html("div", {}, ...children).childNodes));
}

/**
 * As `redraw`, but changes only what differs, which is far quicker and loses no tap. A button keeps its first
 * listener, which must therefore look up whatever may change.
 */
export function touchUp(parent: HTMLElement, ...children: (Child | Child[])[]) {
  keepingFocus(parent, () => match(parent, html("div", {}, ...children)));
}

function match(shown: Element, wanted: Element) {
  const [old, fresh] = [[...shown.childNodes], [...wanted.childNodes]];
  for (const [at, node] of fresh.entries()) {
    const there = old[at];
    if (!there) shown.append(node);
    else if (there instanceof HTMLElement && node instanceof HTMLElement && part(there) === part(node)) {
      for (const name of new Set([...there.getAttributeNames(), ...node.getAttributeNames()])) {
        if (there.getAttribute(name) !== node.getAttribute(name))
          set(there, { [name]: node.getAttribute(name) });
      }
      match(there, node);
    } else if (!there.isEqualNode(node)) there.replaceWith(node);
  }
  for (const spare of old.slice(fresh.length)) spare.remove();
}

const part = ({ localName, className, dataset }: HTMLElement) => `${localName} ${className} ${dataset.key}`;

function keepingFocus(parent: HTMLElement, change: () => void) {
  const focused = document.activeElement;
  const within = parent !== focused && parent.contains(focused);
  change();
  if (!within) return;
  const twin = parent.querySelector(`[data-key="${focused?.getAttribute("data-key")}"]:not(:disabled)`);
  const next = twin ?? parent.closest("[tabindex]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * Shows a modal dialog, which leaves the document when it closes.
 * @param title The key of its heading.
 * @param kind Its class.
 */
export function openDialog(title: string, kind: string) {
  const body = html("div", { class: "dialog-body", tabindex: -1 });
  const head = html("div", { class: "dialog-head" });
  const dialog = html("dialog", { class: kind, "aria-labelledby": `${kind}-title` }, head, body);
  const close = () => {
    dialog.close();
    dialog.remove();
    placeAnnouncer();
  };
  const drawHead = () =>
    redraw(
      head,
      html("h2", { id: `${kind}-title` }, nameOf(title)),
      iconButton("page.close", "icon-close", close),
    );
  drawHead();
  dialog.addEventListener("close", () => {
    close();
    // What had the focus before may have been redrawn meanwhile.
    if (document.activeElement === document.body) focusScreen();
  });
  document.body.append(dialog);
  dialog.showModal();
  placeAnnouncer();
  return { dialog, body, close, drawHead };
}

export const dialogOpen = () => document.querySelector("dialog[open]") !== null;

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function focusScreen() {
  const start = document.querySelector("#screen [data-start-here]");
  if (start instanceof HTMLElement) start.focus({ preventScroll: true });
}
