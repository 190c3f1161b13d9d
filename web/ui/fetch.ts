/** Fetches one of the page's own files, and rejects if it is not there. */
export async function fetchFile(address: string) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}
