/** Where a browser blocks storage, even naming `localStorage` throws. Undefined if the work throws. */
export function inStorage<T>(work: (storage: Storage) => T) {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
