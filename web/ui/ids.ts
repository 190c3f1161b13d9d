/** For a table or an item. `crypto.randomUUID` is missing on a home network's plain HTTP. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
