// One table on the server: a WebSocket that mends itself. boopuff/server/sockets.py has the protocol.

import type { Table, TableListener, Update } from "../../types";
import { Refused, ROOT, request, requestText, tablePath } from "./http";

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

/** `crypto.randomUUID` is missing on a plain-HTTP address. */
const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("-");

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
  /** The pieces that the listener knows to be away. */
  #away: string[] = [];
  #awayTimer = 0;
  #watching = new AbortController();
  #path;
  #token;
  #listener;

  constructor(id: string, token: () => Promise<string | null>, listener: TableListener) {
    this.#path = tablePath(id);
    this.#token = token;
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

  async ask(question: string) {
    return request("POST", `${this.#path}/questions`, { token: await this.#token(), body: { question } });
  }

  async record() {
    return requestText("GET", `${this.#path}/record`, { token: await this.#token() });
  }

  invite() {
    return this.#invitation("GET");
  }

  renewInvitation() {
    return this.#invitation("POST");
  }

  async guests() {
    return (await request("GET", `${this.#path}/devices`, { token: await this.#token() })).guests;
  }

  async removeGuest(id: string) {
    await request("DELETE", `${this.#path}/devices/${encodeURIComponent(id)}`, {
      token: await this.#token(),
    });
  }

  async removeAllGuests() {
    await request("DELETE", `${this.#path}/devices`, { token: await this.#token() });
  }

  close() {
    this.#end(new Refused({ code: "closed", message: "This table is closed. Open it again." }));
  }

  async #invitation(method: string) {
    const { url, qr }: import("../../wire").Invitation = await request(method, `${this.#path}/invitation`, {
      token: await this.#token(),
    });
    return url && qr ? { url, qr } : null;
  }

  async #connect() {
    this.#hangUp();
    const attempt = this.#attempt;
    this.#after(CONNECT_MS, () => this.#drop());
    try {
      const token = await this.#token();
      if (attempt !== this.#attempt) return;
      const socket = new WebSocket(new URL(`${this.#path}/socket`, ROOT).href.replace(/^http/, "ws"));
      socket.onopen = () => socket.send(JSON.stringify({ token }));
      socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
      socket.onclose = () => this.#drop();
      this.#socket = socket;
    } catch (error) {
      if (attempt === this.#attempt) this.#drop(error instanceof Refused ? error : undefined);
    }
  }

  #hear({
    update,
    away,
    id,
    refused,
    status,
  }: {
    update?: Update;
    away?: string[];
    id?: string;
    refused?: Refused;
    status?: number;
  }) {
    this.#expecting = false;
    this.#after(QUIET_MS, () => this.#write("{}"));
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
