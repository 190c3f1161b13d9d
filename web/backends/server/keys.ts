// The tokens that this browser holds. They are kept in memory too, since storage may be blocked or full.

// Stored names are a format: later releases must read these.
const OWNER = "boopuff.1.owner-key";
const TOKEN = "boopuff.1.token.";

const memory: Map<string, string> = new Map();

function read(name: string) {
  try {
    return memory.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** @returns whether it will outlast the page */
function write(name: string, value: string | null): boolean {
  if (value === null) memory.delete(name);
  else memory.set(name, value);
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, value);
    return true;
  } catch {
    return false;
  }
}

export const keys = {
  owner: () => read(OWNER),
  setOwner: (key: string | null) => write(OWNER, key),
  token: (id: string) => read(TOKEN + id),
  setToken: (id: string, token: string | null) => write(TOKEN + id, token),

  /** The ids of the tables whose tokens are here. */
  tables() {
    const names = new Set(memory.keys());
    try {
      for (const name of Object.keys(localStorage)) names.add(name);
    } catch {
      // Those in memory are all there are.
    }
    return [...names].filter((name) => name.startsWith(TOKEN)).map((name) => name.slice(TOKEN.length));
  },
};
