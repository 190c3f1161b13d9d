// The house builder's addresses. After `#/build/` comes "all", "new", "option", a house's id or a code.
// After `#/compass/` comes an id or a code.

import "./builder.css";
import type { Visit } from "../../../types";
import { lastSetup } from "../../../ui/setups";
import builderArt from "../art/builder.svg?url";
import { HOUSE_SPRITES } from "../house/picture";
import { editorScreen } from "./editor";
import { galleryScreen } from "./gallery";
import { ask, type House, keptHouses, newHouse, openIfPlayed, receive } from "./houses";
import { moveOldHouses } from "./old-houses";
import { beginGame, gamesIn } from "./playing";
import { type Arrival, secretScreen } from "./secret";

export { adoptOldHouse } from "./old-houses";
export const sprites = [...HOUSE_SPRITES, builderArt];

/** How a code begins. An id has no dash so early, and the rest is for the rules to read. */
const CODE = /^h\d{0,3}(-|%|$)/i;

async function houseAt({ backend }: Visit, subject: string, houses: House[]) {
  const { players, options, aside } = lastSetup("hubi");
  if (subject === "new" || !subject) return newHouse({ walls: [], players });
  if (subject === "option")
    return newHouse(await ask(backend, "parse", { house: options.house ?? aside.house, players }));
  const kept = houses.find(({ id }) => id === subject);
  if (kept) return { ...kept, body: await ask(backend, "migrate", { stored: kept.body }) };
  if (CODE.test(subject)) return receive(backend, subject);
  throw { code: "unknown_house" };
}

const edit = (visit: Visit, house: House): Promise<void> =>
  editorScreen(visit, house, (hidden) => showShut(visit, hidden, { justHidden: true }));

async function showShut(visit: Visit, house: House, arrival: Partial<Arrival>) {
  const going = await gamesIn(visit.backend, house).catch(() => []);
  secretScreen(visit, house, { ...arrival, going, lookInside: () => edit(visit, house) });
}

async function onCompass({ backend, left }: Visit, house: House) {
  const going = (await gamesIn(backend, house)).find(({ kind }) => kind === "compass");
  const id = going?.id ?? (await beginGame(backend, house, "compass", house.body));
  if (!left.aborted) location.replace(`#/table/${id}`);
}

export async function show(visit: Visit, subject: string, screen: string) {
  let [houses, unreadable]: [House[], number] = [[], await moveOldHouses(visit.backend)];
  try {
    // Without storage, a house can still be built or received.
    const kept = await keptHouses(visit.backend).catch((error) =>
      subject === "all" ? Promise.reject(error) : null,
    );
    [houses, unreadable] = [kept?.houses ?? [], unreadable + (kept?.unreadable ?? 0)];
    if (subject === "all" || (!subject && houses.length + unreadable))
      return galleryScreen(visit, houses, unreadable);
    const house = await openIfPlayed(visit.backend, await houseAt(visit, subject, houses));
    // A link never opens in an iPhone's home-screen app, which has storage of its own. Only Safari says false.
    const inTab = subject !== house.id && Reflect.get(navigator, "standalone") === false;
    if (screen === "compass") await onCompass(visit, house);
    else if (house.body.hidden) await showShut(visit, house, { code: inTab ? subject : undefined });
    else await edit(visit, house);
  } catch (error) {
    galleryScreen(visit, houses, unreadable, error);
  }
}
