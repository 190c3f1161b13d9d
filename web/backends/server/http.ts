// Requests to the server.

import { Refused, refusal } from "../refused";

/** The server's root, which may be a sub-path behind a proxy. */
export const ROOT = new URL("./", location.href);

export const tablePath = (id: string) => `api/tables/${encodeURIComponent(id)}`;

export interface Parts {
  token?: string | null;
  deviceKey?: string;
  body?: object;
}

/** Resolves to the answer's JSON. Rejects with a `Refused`, and never waits for ever. */
export async function request<T>(method: string, path: string, parts: Parts = {}): Promise<T> {
  const { token, deviceKey, body } = parts;
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (deviceKey) headers.set("Device-Key", deviceKey);
  if (body) headers.set("Content-Type", "application/json");
  const isLong = body instanceof Blob || /^api\/(backup|saved\/album)/.test(path);
  let refused = refusal("offline");
  try {
    const response = await fetch(new URL(path, ROOT), {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(isLong ? 300_000 : 30_000),
    });
    // A proxy refuses in words of its own.
    if (response.status === 413) refused = refusal("proxy_limit");
    const answer = JSON.parse((await response.text()) || "null");
    if (response.ok) return answer;
    if (answer.code) refused = new Refused(answer, response.status);
  } catch {
    // The refusal says so already.
  }
  throw refused;
}
