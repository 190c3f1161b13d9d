// Trouble, shown with a picture. The screen gives the notices a place where they cover nothing.

import { announce } from "./announce";
import { html, picture } from "./draw";
import { explain, label } from "./words";

const SHOWN_FOR = 8000;

export const notices = html("div", { class: "notices" });

const told: Set<string> = new Set();

export const shownNotice = (name: string) => notices.querySelector(`[data-notice="${name}"]`);

/** Returns whether it was shown. */
export function clearNotice(name: string) {
  const shown = shownNotice(name);
  shown?.remove();
  return shown !== null;
}

/**
 * @param name Its text is the label `notice.NAME`.
 * @param how A lasting notice stays until it is cleared.
 */
export function notice(
  name: string,
  icon: string,
  {
    lasting = false,
    once = false,
    text = label(`notice.${name}`),
  }: { lasting?: boolean; once?: boolean; text?: string } = {},
) {
  if (once && told.has(name)) return;
  told.add(name);
  if (lasting && shownNotice(name)) return;
  clearNotice(name);
  const element = html("p", { class: "notice", "data-notice": name }, picture(icon), html("span", {}, text));
  notices.append(element);
  announce(text);
  if (!lasting) setTimeout(() => element.remove(), SHOWN_FOR);
}

/** A refusal in full, for a form or a screen. */
export function problem(error: unknown) {
  const { text, detail } = explain(error);
  return html(
    "div",
    { class: "problem", role: "alert" },
    picture("icon-warning"),
    html("div", {}, html("strong", {}, text), html("p", { lang: "en" }, detail)),
  );
}

/** A refusal in brief, at a table. */
export function refused(error: unknown) {
  notice("refused", "icon-warning", { text: explain(error).text });
}
