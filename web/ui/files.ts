// Files to and from the user.

import type { Backend } from "../types";

/** Opens the device's file chooser. */
export function chooseFile(chosen: (file: File) => void) {
  // Safari forgets an input that is not in the document before the user has chosen.
  document.getElementById("file-chooser")?.remove();
  const input = document.createElement("input");
  Object.assign(input, { id: "file-chooser", type: "file", hidden: true });
  input.addEventListener("change", () => input.files?.[0] && chosen(input.files[0]));
  document.body.append(input);
  input.click();
}

const MOST_TYPED_BYTES = 100_000;

export function checkSize(file: Blob, mostBytes: number) {
  if (file.size > mostBytes) {
    throw Object.assign(new Error("Too large"), { code: "too_large", values: { most: mostBytes / 1e6 } });
  }
}

/** The text of a typed house or track. Python finds its encoding. */
export async function readText(file: Blob, backend: Pick<Backend, "query">, game: string) {
  checkSize(file, MOST_TYPED_BYTES);
  const bytes = [...new Uint8Array(await file.arrayBuffer())];
  return ((await backend.query(game, "text", { bytes })) as { text: string }).text;
}

let lastNamed = 0;

/** Such as `boopuff-picture-2026-12-30-193005.png`, in local time. No two calls give the same time. */
export function fileName(what: string, extension: string) {
  lastNamed = Math.max(Date.now(), lastNamed + 1000);
  const local = new Date(lastNamed - 60_000 * new Date(lastNamed).getTimezoneOffset());
  const time = local.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  return `boopuff-${what}-${time}.${extension}`;
}

/** Only "shared" is known to have worked: a browser does not say what becomes of a download. */
export type Saving = "shared" | "downloading" | "cancelled";

/** Through the share sheet where there is one, since downloads often do nothing in an installed iPhone app. */
export async function saveFile(name: string, content: Blob | string): Promise<Saving> {
  const type = content instanceof Blob ? content.type : "application/json";
  const files = [new File([content], name, { type })];
  try {
    if (navigator.canShare?.({ files })) {
      await navigator.share({ files });
      return "shared";
    }
  } catch (error) {
    // Otherwise the sheet does not take this type, or the tap is too long ago.
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
  }
  const href = URL.createObjectURL(files[0]);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "downloading";
}
