// Saves all that this browser keeps as one file, and restores it. docs/phone.md describes the format.

import type { Backend, TableCopy } from "../types";
import { html } from "../ui/draw";
import { buttonRow, note, section } from "../ui/fields";
import { chooseFile, download, readText } from "../ui/files";
import type { Panel } from "../ui/grown-ups";
import { restoreSettings, SETTINGS_KEY } from "../ui/settings";
import { namedButton } from "../ui/widgets";
import { explain, label, loadWords } from "../ui/words";

const FORMAT = 1;
const MOST_BYTES = 200_000_000;

export type Backup = { boopuff_backup: number; tables: TableCopy[]; storage: Record<string, string> };
export type Copies = NonNullable<Backend["copies"]>;

const isOurs = ([name, text]: [string, unknown]) => name.startsWith("boopuff.") && typeof text === "string";

/** The settings, and whatever else the page keeps by name, such as built houses. */
function storage() {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(isOurs));
  } catch {
    return {};
  }
}

async function save(copies: Copies) {
  const backup: Backup = { boopuff_backup: FORMAT, tables: await copies.all(), storage: storage() };
  download(`boopuff-${new Date().toISOString().slice(0, 10)}.json`, `${JSON.stringify(backup)}\n`);
  return label("backup.saved", { games: backup.tables.length });
}

async function read(file: File): Promise<Backup> {
  const text = await readText(file, MOST_BYTES);
  let found: ReturnType<typeof JSON.parse>;
  try {
    found = JSON.parse(text);
  } catch {
    // It is refused below.
  }
  const whole = found?.boopuff_backup === FORMAT && Array.isArray(found.tables) && found.storage;
  if (whole) return found;
  const code = found?.boopuff_backup > FORMAT ? "newer_format" : "bad_backup";
  throw Object.assign(new Error("This file cannot be restored."), { code });
}

/** The file's settings replace this browser's. All else is only added. */
async function restore(copies: Copies, file: File) {
  const backup = await read(file);
  let failed = 0;
  for (const table of backup.tables) await copies.putBack(table).catch(() => failed++);
  const games = backup.tables.length - failed;
  for (const [name, text] of Object.entries(backup.storage).filter(isOurs)) {
    try {
      if (name === SETTINGS_KEY) restoreSettings(text);
      else if (localStorage.getItem(name) === null) localStorage.setItem(name, text);
    } catch {
      failed++;
    }
  }
  await loadWords().catch(() => {});
  return label(failed ? "backup.partly" : "backup.restored", { games, failed });
}

/** @param restored Lists the saved games again. */
export function backupSection(panel: Panel, copies: Copies, restored: () => Promise<void>) {
  let outcome: HTMLElement | null = null;

  async function report(work: Promise<string>) {
    outcome = html("progress", { "aria-label": label("backup.title") });
    panel.draw();
    outcome = await work.then(
      (text) => html("p", { role: "status" }, text),
      (error) => html("p", { class: "mistake", role: "alert" }, explain(error).text),
    );
    if (!panel.closed.aborted) panel.draw();
  }

  const choose = () => chooseFile((file) => report(restore(copies, file).finally(restored)));
  return () =>
    section(
      "backup.title",
      note("backup.about"),
      buttonRow(
        namedButton("backup.save", "icon-download", () => report(save(copies))),
        namedButton("backup.restore", "icon-open", choose),
      ),
      outcome,
    );
}
