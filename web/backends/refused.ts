// Refusals as errors. Those of the rules and the server come from Python, with their own words.

import type { Refusal } from "../types";

export class Refused extends Error implements Refusal {
  code: string;
  status: number;
  key: string | undefined;
  values: Record<string, unknown> | undefined;

  /** `status` is the server's, or 0 if no server has refused. */
  constructor({ code, message, key, values }: Refusal, status = 0, cause?: unknown) {
    super(message, { cause });
    this.code = code;
    this.status = status;
    this.key = key;
    this.values = values;
  }
}

const MESSAGES = {
  load_failed: "The game could not be loaded. Check the internet connection, then try again.",
  old_browser: "This browser is too old for the game. Update it, or use a newer device.",
  keeps_crashing:
    "The game crashed this browser twice. Close other apps or update the device, then try again.",
  engine_stopped: "The game stopped unexpectedly, and that last step was not made. Try it again.",
  unknown_table: "This game is not saved in this browser. Start a new one, or open its record file.",
  stale_version: "This game has moved on in another tab. Look at it again, then move.",
  newer_format: "A newer boopuff saved this game. Go online, close all of its tabs, and open it again.",
  unreadable_file: "This file could not be read. Choose it again.",
  no_storage: "This browser's storage is full or does not answer. Make room or restart it, then try again.",
  offline: "The server does not answer. Check that boopuff is running.",
  closed: "This table is closed. Open it again.",
  proxy_limit: "A proxy in front of the server refused this file for its size.",
};

/** One of the page's own. */
export const refusal = (code: keyof typeof MESSAGES, cause?: unknown) =>
  new Refused({ code, message: MESSAGES[code] }, 0, cause);

export const hasCode = (error: unknown, ...codes: string[]) =>
  error instanceof Refused && codes.includes(error.code);

/** For `catch`: null in place of a refusal with one of these codes. */
export const nullIf =
  (...codes: string[]) =>
  (error: unknown) =>
    hasCode(error, ...codes) ? null : Promise.reject(error);
