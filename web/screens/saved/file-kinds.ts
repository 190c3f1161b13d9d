// Tells boopuff's files apart, so that one given to the wrong button is named for what it is.

import { Refused } from "../../backends/refused";

const SIGNS = {
  server_backup: /^SQLite format 3/,
  backup: /"boopuff_backup"\s*:/,
  record: /"steps"\s*:/,
};

type FileKind = keyof typeof SIGNS;

/** Rejects with the code `is_KIND` if the file is one of the other kinds. */
export async function refuseOthers(file: Blob, wanted: FileKind) {
  // Without its zero bytes, UTF-16 reads as ASCII does.
  const start = (await file.slice(0, 4096).text()).replaceAll("\0", "");
  const kind = (Object.keys(SIGNS) as FileKind[]).find((name) => SIGNS[name].test(start));
  if (kind && kind !== wanted)
    throw new Refused({ code: `is_${kind}`, message: `This file is a ${kind}, and not a ${wanted}.` });
}
