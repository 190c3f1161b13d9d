// Python's description of what is on offer: the languages, and each game's pieces, teams and options.

export const menu: import("../types").Menu = { languages: {}, games: {} };

/** Does nothing once it has loaded. */
export async function loadMenu() {
  if (Object.keys(menu.games).length) return;
  const response = await fetch("menu.json");
  if (!response.ok) throw new Error(`menu.json: ${response.status}`);
  Object.assign(menu, await response.json());
}
