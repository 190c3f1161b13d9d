// What the start page's dialog for grown-ups has about all that is stored.

import "./saved.css";
import { html } from "lit-html";
import type { Backend } from "../../types";
import type { Dialog } from "../../ui/dialog";
import { note, section } from "../../ui/fields";
import { clearNotice, notice } from "../../ui/notices";
import { draw, type Template } from "../../ui/render";
import { label } from "../../ui/words";
import { backupSection } from "./backup";
import { familyDeviceSection } from "./family-device";
import { savedGames } from "./list";
import { restoreMark } from "./restore-mark";

/** The warning stays, from visit to visit, until a grown-up has opened the dialog. */
export function warnOfCutRestore() {
  if (restoreMark.wasCutShort()) notice("cut_restore", "icon-warning", { lasting: true });
}

/** `changed` is called after games were deleted or restored. */
export function storageSections(backend: Backend, dialog: Dialog, changed: () => unknown): Template {
  let wasCutShort = restoreMark.wasCutShort();
  if (wasCutShort) restoreMark.clear();
  clearNotice("cut_restore");
  const saved = savedGames(backend, dialog, changed);
  const backup = backupSection(backend, () => {
    wasCutShort = false;
    return Promise.all([saved.load(), changed()]);
  });
  /** Undefined until the server has answered. */
  let key: string | null | undefined;
  backend.ownerKey().then(
    (found) => {
      key = found;
      draw();
    },
    () => {},
  );
  return () => [
    wasCutShort ? html`<p class="problem" role="alert">${label("notice.cut_restore")}</p>` : null,
    saved.view(),
    key || !backend.hasServer
      ? backup()
      : key === null
        ? section("backup.title", note("backup.needs_key"))
        : null,
    key ? familyDeviceSection(backend, key) : null,
  ];
}
