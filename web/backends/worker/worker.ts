// Starts Python, loads calls.py, and passes the page's calls to it. python.ts is the other end.

import { expose } from "comlink";
import { switchOffWasmGc, wasmGcMayCrash } from "./wasm-gc";

const FOLDER = new URL("../engine/", location.href).href;
/** The share of the progress picture that is downloading; the rest is Python starting. */
const DOWNLOADING = 0.85;

type Failure = { code: "load_failed" | "old_browser"; cause: string };

let progress = (_share: number) => {};
let settle: (failure: Failure | null) => void;
const started = new Promise<Failure | null>((resolve) => {
  settle = resolve;
});
let callPython: (request: string, file?: Uint8Array) => string;

const fail = (code: Failure["code"], cause: unknown) => settle({ code, cause: String(cause) });

/** Pyodide neither reports its downloads nor notices that one has failed, so both are done beneath it. */
function watchDownloads(sizes: Record<string, number>) {
  const plainFetch = self.fetch.bind(self);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const downloads: Promise<void>[] = [];

  async function count(name: string, response: Response) {
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const reader = response.body.getReader();
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      loaded += part.value.length;
      progress(DOWNLOADING * Math.min(1, loaded / total));
    }
    if (size !== sizes[name]) throw new Error(`${name} is not whole`);
  }

  self.fetch = (address, options) => {
    const response = plainFetch(address, options);
    // The original goes to the compiler, since only that lets a browser reuse compiled code.
    const download = response.then((r) => count(String(address).slice(FOLDER.length), r.clone()));
    download.catch((error) => fail("load_failed", error));
    downloads.push(download);
    return response;
  };

  const streaming = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const response = await source;
    try {
      // Some hosts do not know the type, and streaming insists on it.
      return response.headers.get("content-type") === "application/wasm"
        ? await streaming(response, imports)
        : await WebAssembly.instantiate(await response.arrayBuffer(), imports);
    } catch (error) {
      await Promise.all(downloads);
      fail(error instanceof WebAssembly.CompileError ? "old_browser" : "load_failed", error);
      throw error;
    }
  };
}

async function start() {
  if (self.name === "careful" || wasmGcMayCrash(navigator.userAgent)) switchOffWasmGc();
  const loader = import(/* @vite-ignore */ `${FOLDER}pyodide.js`);
  // Pyodide would import this later, and as .mjs, a type that some hosts do not know.
  const glue = import(/* @vite-ignore */ `${FOLDER}pyodide.asm.js`);
  const createPyodideModule = async (settings: object) => (await glue).default(settings);
  for (const module of [loader, glue]) module.catch((error) => fail("load_failed", error));
  const { sizes, lock } = await (await fetch(`${FOLDER}engine.json`)).json();
  watchDownloads(sizes);
  const [game, runtime] = await Promise.all([
    fetch(`${FOLDER}boopuff.zip`).then((response) => response.arrayBuffer()),
    loader.then(({ loadPyodide }) =>
      loadPyodide({ indexURL: FOLDER, lockFileContents: lock, createPyodideModule }),
    ),
  ]);
  progress((1 + DOWNLOADING) / 2);
  runtime.FS.writeFile("/boopuff.zip", new Uint8Array(game));
  callPython = runtime.runPython(`
import sys
sys.path.insert(0, "/boopuff.zip")
import calls
lambda request, file=None: calls.call(request, file.to_bytes() if file else b"")`);
  settle(null);
}

const engine = {
  /** Resolves to null once Python is ready. */
  started(listener: (share: number) => void) {
    progress = listener;
    return started;
  },
  call: (request: string, file?: Uint8Array) => callPython(request, file),
};
export type Engine = typeof engine;

expose(engine);
start().catch((error) => fail("load_failed", error));
