// Requests to the server, and its refusals as errors.

/** The server's root, which may be a sub-path behind a proxy. */
export const ROOT = new URL("./", location.href);

export class Refused extends Error {
  code: string;
  key: string | undefined;
  values: Record<string, unknown> | undefined;
  status: number;

  /** @param status 0 if nothing answered */
  constructor({ code, message, key, values }: import("../../types").Refusal, status: number = 0) {
    super(message);
    this.code = code;
    this.key = key;
    this.values = values;
    this.status = status;
  }
}

const OFFLINE = { code: "offline", message: "The server does not answer. Check that boopuff is running." };
const TOO_LARGE = {
  code: "record_too_large",
  message: "This file is too large. Check that it is the right one.",
};

export const tablePath = (id: string) => `api/tables/${encodeURIComponent(id)}`;

/** The text of the answer. Rejects with a `Refused`, and never waits for ever. */
export async function requestText(
  method: string,
  path: string,
  { token, body }: { token?: string | null; body?: object } = {},
) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), body instanceof Blob ? 300_000 : 30_000);
  const headers: Record<string, string> = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = "application/json";
  let status = 0;
  let refusal = OFFLINE;
  try {
    const response = await fetch(new URL(path, ROOT), {
      method,
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: stop.signal,
    });
    const text = await response.text();
    if (response.ok) return text;
    // A proxy refuses in words of its own.
    if (response.status === 413) refusal = TOO_LARGE;
    const answer = JSON.parse(text);
    if (answer.code) [refusal, status] = [answer, response.status];
  } catch {
    // The refusal says so already.
  } finally {
    clearTimeout(timer);
  }
  throw new Refused(refusal, status);
}

export async function request(...parts: Parameters<typeof requestText>): Promise<any> {
  return JSON.parse((await requestText(...parts)) || "null");
}
