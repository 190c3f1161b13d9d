// Art on demand, and files to and from the user.

import { html } from "./draw";
import { fetchFile } from "./words";

const loaded: Map<string, Promise<unknown>> = new Map();

/** Loads a thing once; a failure is tried afresh next time. */
function once(address: string, load: () => Promise<unknown>) {
  if (!loaded.has(address)) {
    const attempt = load();
    loaded.set(address, attempt);
    attempt.catch(() => loaded.delete(address));
  }
  return loaded.get(address);
}

/** @param address A file of symbols, which then can be drawn by their ids. */
export function loadSprites(address: string) {
  return once(address, async () => {
    const text = await (await fetchFile(address)).text();
    const sheet = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    sheet.classList.add("sprites");
    document.body.append(sheet);
  });
}

/** Opens the device's file chooser. */
export function chooseFile(chosen: (file: File) => void) {
  // Safari forgets an input that is not in the document before the user has chosen.
  document.getElementById("file-chooser")?.remove();
  const input = html("input", { id: "file-chooser", type: "file", hidden: true });
  input.addEventListener("change", () => input.files?.[0] && chosen(input.files[0]));
  document.body.append(input);
  input.click();
}

const MAX_TEXT_BYTES = 1_000_000;

/** A file's text, whether it is in UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
export async function readText(file: Blob, mostBytes = MAX_TEXT_BYTES) {
  const refusal: (code: string, message: string) => Error = (code, message) =>
    Object.assign(new Error(message), { code });
  if (file.size > mostBytes) {
    throw refusal("too_large", `The file is over ${mostBytes / 1e6} MB. Choose a smaller one.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  let encodings = ["utf-8", "windows-1252"];
  if (first === 0 || (first === 0xfe && second === 0xff)) encodings = ["utf-16be"];
  else if (second === 0 || (first === 0xff && second === 0xfe)) encodings = ["utf-16le"];
  for (const encoding of encodings) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      if (!text.includes("\0")) return text.replace(/\r\n?/g, "\n");
    } catch {
      // The next encoding may fit.
    }
  }
  throw refusal("not_text", "That is not a text file. Save it as plain text, in UTF-8.");
}

export const download = (name: string, json: string) =>
  saveFile(new File([json], name, { type: "application/json" }));

export function saveFile(file: File) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
