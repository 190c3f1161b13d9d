// A whole house as a short code, for a link. It is one number, so no wall can be read off it.

/** The code's format. Later releases must go on reading this one, in which the two lists' order counts. */
const FORMAT = 1;
export const WALLS = ["free", "mouse hole", "rabbit window", "solid", "door"];
export const PIECES = ["green", "red", "yellow", "blue"];
export const SLOT_COUNT = 24;
const DIGITS = 14;
/** The number is multiplied by this prime, so that a slip in any one place leaves a remainder. */
const CHECK = 1291n;

export type Sent = { walls: (string | null)[]; players: string[] };

/** @param house It has no empty slot. */
export function writeCode({ walls, players }: Sent) {
  const team = PIECES.reduce((bits, piece) => 2n * bits + BigInt(players.includes(piece)), 0n);
  const number = walls.reduce((sum, wall) => 5n * sum + BigInt(WALLS.indexOf(String(wall))), team);
  return `h${FORMAT}-${(number * CHECK).toString(36).padStart(DIGITS, "0")}`;
}

const refusal = (key: string, message: string) =>
  Object.assign(new Error(message), { code: "bad_code", key });

/**
 * The format and the digits of the code in a text, which may be a link or a whole message.
 * A code that is written in groups, or was broken over two lines, is put together again.
 */
function find(text: string) {
  const plain = text
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/\p{Pd}/gu, "-")
    .replaceAll("%20", " ");
  const afterLink = plain.split("/build/").pop() ?? "";
  const [, format, rest = ""] = /\bh(\d+(?=-)|\d*$)-?([0-9a-z\s]*)/.exec(afterLink.trim()) ?? [];
  let digits = "";
  for (const group of rest.split(/\s+/)) if (digits.length < DIGITS) digits += group;
  return { format, digits };
}

/**
 * Throws a refusal that says what is wrong.
 * @param text It holds a code, perhaps in a link.
 */
export function readCode(text: string): Sent {
  const { format, digits } = find(text);
  const mistyped = refusal("bad_code.mistyped", "This is not the code of a house.");
  if (format === undefined) throw mistyped;
  if (Number(format) > FORMAT) throw refusal("bad_code.newer", "This code is from a newer release.");
  if (digits.length < DIGITS) throw refusal("bad_code.cut_short", "This code is cut short.");
  if (Number(format) !== FORMAT || digits.length > DIGITS) throw mistyped;

  let number = [...digits].reduce((sum, digit) => 36n * sum + BigInt(Number.parseInt(digit, 36)), 0n);
  /** Takes the last digit off the number. */
  const take = (base: bigint) => {
    const digit = Number(number % base);
    number /= base;
    return digit;
  };
  const remainder = take(CHECK);
  const walls = Array.from({ length: SLOT_COUNT }, () => WALLS[take(5n)]).reverse();
  const players = [...PIECES]
    .reverse()
    .filter(() => take(2n))
    .reverse();
  if (remainder || number || !players.length) throw mistyped;
  return { walls, players };
}
