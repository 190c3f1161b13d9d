// One table on the server: a WebSocket that mends itself. boopuff/server/sockets.py has the protocol.

import type { Table, TableListener, Update } from "../../types";
import { newId } from "../../ui/ids";
import type { Answer, Guests, Invitation } from "../../wire";
import { Refused, refusal } from "../refused";
import { askTable, dropDeadToken, tokenFor } from "./access";
import { ROOT, tablePath } from "./http";

const QUIET_MS = 10_000;
const ANSWER_MS = 5_000;
const CONNECT_MS = 10_000;
const LONGEST_PAUSE_MS = 3_000;
/** A device that reloads its page is back sooner than this, and nobody need hear of it. */
const AWAY_MS = 5_000;
/** Refusals of the socket that trying again cannot mend. */
const FINAL = [
  "unknown_table",
  "no_token",
  "wrong_token",
  "wrong_invitation",
  "damaged_table",
  "newer_format",
  "too_many_devices",
];

/** What the server sends. */
interface Message {
  update?: Update;
  away?: string[];
  guests_changed?: true;
  id?: string;
  refused?: Refused;
  status?: number;
}

export class ServerTable implements Table {
  #socket: WebSocket | null = null;
  /** The present socket has had its first update. */
  #greeted = false;
  #unanswered: Map<string, { text: string; resolve: () => void; reject: (error: Error) => void }> = new Map();
  #ended: Refused | null = null;
  #status = "";
  #version = -1;
  #failures = 0;
  /** Counts attempts, so that a late one knows that it has been replaced. */
  #attempt = 0;
  /** The one timer: until the next heartbeat, the end of patience, or the next attempt. */
  #timer = 0;
  #expecting = false;
  #robotsWait = false;
  /** The pieces that the listener knows to be away. */
  #away: string[] = [];
  #awayTimer = 0;
  #watching = new AbortController();
  /** The one that the present socket was opened with. */
  #token: string | null = null;
  #id;
  #listener;

  constructor(id: string, listener: TableListener) {
    this.#id = id;
    this.#listener = listener;
    const { signal } = this.#watching;
    addEventListener("online", () => this.#wake(), { signal });
    addEventListener("pageshow", () => this.#wake(), { signal });
    addEventListener("offline", () => this.#doubt(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    this.#connect();
  }

  send(action: string, version: number): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#ended) return reject(this.#ended);
      const id = newId();
      const text = JSON.stringify({ id, version, action });
      this.#unanswered.set(id, { text, resolve, reject });
      if (this.#greeted) this.#write(text);
    });
  }

  ask = (question: string) => askTable<Answer>("POST", this.#id, "/questions", { question });

  record = async () => `${JSON.stringify(await askTable("GET", this.#id, "/record"))}\n`;

  invite = async () => (await askTable<Invitation>("GET", this.#id, "/invitation")).url;

  renewInvitation = async () => (await askTable<Invitation>("POST", this.#id, "/invitation")).url;

  guests = async () => (await askTable<Guests>("GET", this.#id, "/devices")).guests;

  removeGuest = (id: string) => askTable<void>("DELETE", this.#id, `/devices/${encodeURIComponent(id)}`);

  removeAllGuests = () => askTable<void>("DELETE", this.#id, "/devices");

  letRobotsWait(wait: boolean) {
    this.#robotsWait = wait;
    if (this.#greeted) this.#write(JSON.stringify({ robots_wait: wait }));
  }

  close() {
    this.#end(refusal("closed"));
  }

  async #connect() {
    this.#hangUp();
    const attempt = this.#attempt;
    this.#after(CONNECT_MS, () => this.#drop());
    try {
      const token = await tokenFor(this.#id);
      if (attempt !== this.#attempt) return;
      this.#token = token;
      const socket = new WebSocket(
        new URL(`${tablePath(this.#id)}/socket`, ROOT).href.replace(/^http/, "ws"),
      );
      socket.onopen = () => socket.send(JSON.stringify({ token }));
      socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
      socket.onclose = () => this.#drop();
      this.#socket = socket;
    } catch (error) {
      if (attempt === this.#attempt) this.#drop(error instanceof Refused ? error : undefined);
    }
  }

  #hear({ update, away, guests_changed, id, refused, status }: Message) {
    this.#expecting = false;
    this.#after(QUIET_MS, () => this.#write("{}"));
    if (guests_changed) this.#listener.guestsChanged?.();
    const error = refused && new Refused(refused, status);
    if (error && id === undefined) return this.#drop(error);
    const command = this.#unanswered.get(id ?? "");
    if (command && error?.code === "too_fast") {
      setTimeout(() => this.#greeted && this.#write(command.text), 1000);
      return;
    }
    this.#unanswered.delete(id ?? "");
    if (error) return command?.reject(error);
    // Its caller goes on only after this turn of the event loop, so the listener is first.
    command?.resolve();
    const isFirst = update && !this.#greeted;
    if (update) this.#show(update);
    if (away || isFirst) this.#noteAway(away ?? []);
  }

  /** Tells at once who is back, and after a while who has gone. */
  #noteAway(pieces: string[]) {
    const tell = (away: string[]) => {
      if (String(away) === String(this.#away) || this.#ended) return;
      this.#away = away;
      this.#listener.away?.(away);
    };
    clearTimeout(this.#awayTimer);
    tell(this.#away.filter((piece) => pieces.includes(piece)));
    this.#awayTimer = setTimeout(() => tell(pieces), AWAY_MS);
  }

  #show(update: Update) {
    if (!this.#greeted) {
      this.#greeted = true;
      this.#failures = 0;
      // What happened while this device was away is not told again.
      if (this.#version >= 0 && this.#unanswered.size === 0) update.scenes = [];
      for (const { text } of this.#unanswered.values()) this.#write(text);
      if (this.#robotsWait) this.letRobotsWait(true);
      this.#report("online");
    }
    // A server that was restored from a backup may be behind us, and is still right.
    if (update.version === this.#version || this.#ended) return;
    this.#version = update.version;
    this.#listener.update(update);
  }

  /** A dead connection can look open for minutes, so every message must be followed by one. */
  #write(text: string) {
    this.#socket?.send(text);
    if (this.#expecting) return;
    this.#expecting = true;
    this.#after(ANSWER_MS, () => this.#drop());
  }

  #wake() {
    if (this.#greeted) this.#write("{}");
    else this.#connect();
  }

  /** A server on this very computer is still there when the network is not. */
  #doubt() {
    if (this.#greeted) this.#drop();
  }

  #drop(refusal?: Refused) {
    if (dropDeadToken(this.#id, this.#token, refusal)) {
      // The same version looks different to the owner.
      this.#version = -1;
      this.#connect();
      return;
    }
    if (refusal && FINAL.includes(refusal.code)) {
      this.#end(refusal);
      this.#report("lost", refusal);
      return;
    }
    this.#hangUp();
    const pause = Math.min(LONGEST_PAUSE_MS, 200 * 2 ** this.#failures++);
    this.#after(pause * (0.5 + Math.random() / 2), () => this.#connect());
    this.#report("offline", refusal);
  }

  #end(reason: Refused) {
    this.#ended ??= reason;
    this.#hangUp();
    this.#watching.abort();
    for (const { reject } of this.#unanswered.values()) reject(reason);
    this.#unanswered.clear();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#attempt++;
    this.#greeted = this.#expecting = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(ms: number, then: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  #report(status: "online" | "offline" | "lost", refusal?: Refused) {
    if (status === this.#status && !refusal) return;
    this.#status = status;
    this.#listener.status(status, refusal);
  }
}
