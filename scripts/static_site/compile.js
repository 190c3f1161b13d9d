// The steps of `./site` that need Node: bytecode from the very Python that will run it, and the icons.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { loadPyodide } from "pyodide";

const [source, site, installed] = process.argv.slice(2);

// With a fixed seed the same source gives the same bytes, so phones fetch only what has really changed.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
for (const [inside, root] of [
  ["/source", source],
  ["/installed", installed],
  ["/engine", join(site, "engine")],
]) {
  python.FS.mkdir(inside);
  python.FS.mount(python.FS.filesystems.NODEFS, { root }, inside);
}
try {
  python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(String(error));
  process.exit(1);
}

await initWasm(readFileSync(new URL("../../node_modules/@resvg/resvg-wasm/index_bg.wasm", import.meta.url)));
const icon = readFileSync(join(source, "web", "art", "app-icon.svg"));
mkdirSync(join(site, "icons"));
for (const size of [180, 192, 512]) {
  const picture = new Resvg(icon, { fitTo: { mode: "width", value: size } }).render();
  writeFileSync(join(site, "icons", `${size}.png`), picture.asPng());
}
