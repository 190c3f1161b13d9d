let unreachable = false;

/** Whether the last request for a file got no answer at all. */
export const isUnreachable = () => unreachable;

/** Fetches one of the page's own files, and rejects if it is not there. */
export async function fetchFile(address: string) {
  const response = await fetch(address).catch(() => null);
  unreachable = !response;
  if (!response?.ok) throw new Error(`${address}: ${response?.status ?? "no connection"}`);
  return response;
}
