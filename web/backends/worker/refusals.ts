// What the page's own back end can refuse. Refusals by the rules come from Python, with their own words.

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
};

export function asError({ message, ...facts }: import("../../types").Refusal, cause?: unknown) {
  return Object.assign(new Error(message, { cause }), facts);
}

export function refusal(code: keyof typeof MESSAGES, cause?: unknown) {
  return asError({ code, message: MESSAGES[code] }, cause);
}
