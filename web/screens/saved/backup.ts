// Save everything and Restore, in the grown-ups' dialog.

import { html } from "lit-html";
import type { Backend } from "../../types";
import { namedButton } from "../../ui/buttons";
import { buttonRow, note, section } from "../../ui/fields";
import { chooseFile, fileName, saveFile } from "../../ui/files";
import { problem } from "../../ui/notices";
import { draw, drawNow, type Markup, type Template } from "../../ui/render";
import { label, loadWords } from "../../ui/words";
import type { Counts, Progress } from "./backup-file";

// These outlast the dialog, as the work does.
let busy = false;
let outcome: Template = () => null;

function show(template: Template) {
  outcome = template;
  draw();
}

const progress: Progress = (done, total) =>
  show(
    () => html`<label class="backup-progress">
      <progress max=${total} value=${done}></progress>${label("backup.progress", { done, total })}
    </label>`,
  );

const report = (key: string, counts: Counts, more?: Markup) =>
  html`<p class="backup-report" role="status">
      ${label(key)} ${label("backup.counts", counts)}
      ${counts.failed ? html`<strong>${label("backup.left_out", counts)}</strong>` : null}
    </p>${more}`;

async function run(work: () => Promise<void>) {
  busy = true;
  show(() => html`<progress aria-label=${label("backup.title")}></progress>`);
  await work().catch((error) => show(() => problem(error)));
  busy = false;
  draw();
}

async function save(backend: Backend) {
  const { text, counts } = await (await import("./backup-file")).makeBackup(backend, progress);
  const name = fileName("backup", "json");
  // After a long backup the first tap is too old for the share sheet, so there is a button for another.
  const handOver = async () => {
    const how = await saveFile(name, text);
    const again = () =>
      how !== "shared" ? buttonRow(namedButton("backup.again", "icon-download", handOver)) : null;
    show(() => report(`backup.${how}`, counts, again()));
  };
  await handOver();
}

async function restore(backend: Backend, file: File) {
  const counts = await (await import("./backup-file")).restoreBackup(backend, file, progress);
  // The settings may have another language.
  await loadWords().catch(() => {});
  show(() => report(counts.failed ? "backup.partly" : "backup.restored", counts));
}

export function backupSection(backend: Backend, restored: () => unknown): Template {
  if (!busy) outcome = () => null;
  async function restoreFrom(file: File) {
    await run(() => restore(backend, file));
    await restored();
    // The people and games that have come back push the report down.
    drawNow();
    document.querySelector(".backup-report")?.scrollIntoView({ block: "center" });
  }
  const choose = () => chooseFile(restoreFrom);
  return () =>
    section(
      "backup.title",
      note(backend.hasServer ? "backup.about_server" : "backup.about"),
      buttonRow(
        namedButton("backup.save", "icon-download", () => run(() => save(backend)), { disabled: busy }),
        namedButton("backup.restore", "icon-open", choose, { disabled: busy }),
      ),
      outcome(),
    );
}
