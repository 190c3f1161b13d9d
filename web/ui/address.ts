/** The parts of an address such as `#/table/ID`, without what a sentence or a chat program has left at its end. */
export function partsOf({ hash, pathname }: Pick<URL, "hash" | "pathname">) {
  const address = hash ? hash.slice(2) : (pathname.split("/").pop() ?? "");
  return address.replace(/(?:[.,;:!)\]>'"/]|%[0-9a-f]{2})*(?:[?&].*)?$/i, "").split("/");
}
