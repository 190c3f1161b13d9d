// Which secret opens what: the owner's link, invitations, and each table's token.

import type { Access } from "../../wire";
import { hasCode, nullIf } from "../refused";
import { request, tablePath } from "./http";
import { keys } from "./keys";

// Whatever follows the secret was added by a chat program or a sentence.
const OWNER_LINK = /^#key=([\w-]+)/;
const INVITATION_LINK = /^#\/table\/([\w-]+)\/join\/([\w-]+)/;

/** Invitations that are not traded yet, by table. */
const invitations = new Map<string, { invitation: string; trade?: Promise<void> }>();
/** Settles when the key of the last owner's link has been tried. */
let keyTried = Promise.resolve();

/** Takes a key or an invitation out of the address, so that it is not bookmarked or shown. */
export function readAddress() {
  const [, key] = OWNER_LINK.exec(location.hash) ?? [];
  const [, id, invitation] = INVITATION_LINK.exec(location.hash) ?? [];
  if (key) keyTried = takeKey(key);
  if (id) invitations.set(id, { invitation });
  if (key || id)
    history.replaceState(null, "", location.pathname + location.search + (id ? `#/table/${id}` : ""));
}

const isOwners = async (token: string) =>
  Boolean(await request("GET", "api/tables?limit=1", { token }).catch(nullIf("wrong_token")));

/** A wrong link must not cost this browser the right key. */
async function takeKey(key: string) {
  const old = keys.owner();
  keys.setOwner(key);
  if (old && old !== key && !(await isOwners(key).catch(() => true))) keys.setOwner(old);
}

/** It is kept even if it is refused, since another data folder may be served at this address today. */
export async function heldKey() {
  await keyTried;
  return keys.owner();
}

export async function workingKey() {
  const key = await heldKey();
  return key && (await isOwners(key)) ? key : null;
}

export function keepToken({ id, token }: Access) {
  keys.setToken(id, token);
  return id;
}

/** Trades an invitation for a token, unless this device has one that still works. */
async function join(id: string, invitation: string) {
  const token = keys.token(id);
  const summary = () => request("GET", `${tablePath(id)}/summary`, { token }).catch(nullIf("wrong_token"));
  try {
    if (!token || !(await summary()))
      keepToken(await request("POST", `${tablePath(id)}/devices`, { body: { invitation } }));
  } catch (error) {
    if (!hasCode(error, "wrong_invitation") || !(await workingKey())) throw error;
  }
  invitations.delete(id);
}

/** This device's token for a table: its own, one for its invitation, or the owner's key. */
export async function tokenFor(id: string) {
  const invited = invitations.get(id);
  if (invited) {
    invited.trade ??= join(id, invited.invitation).finally(() => delete invited.trade);
    await invited.trade;
  }
  return keys.token(id) ?? heldKey();
}

/** Forgets a token that was refused, if that leaves the owner's key to be tried. */
export function dropDeadToken(id: string, token: string | null, error: unknown) {
  if (!hasCode(error, "wrong_token") || !keys.owner() || token === keys.owner()) return false;
  if (token === keys.token(id)) keys.setToken(id, null);
  return true;
}

export async function askTable<T>(method: string, id: string, path: string, body?: object): Promise<T> {
  const token = await tokenFor(id);
  return request<T>(method, tablePath(id) + path, { token, body }).catch((error) =>
    dropDeadToken(id, token, error) ? askTable(method, id, path, body) : Promise.reject(error),
  );
}
