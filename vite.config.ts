/// <reference types="vitest/config" />
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const inWeb = (name: string) => fileURLToPath(new URL(`web/${name}`, import.meta.url));

/** Entries that the static site names in its page, or that phones know by their address. */
const NAMED = ["launch", "service-worker"];

export default defineConfig({
  root: inWeb(""),
  // The page also runs under a sub-path, behind a proxy or on a file host.
  base: "./",
  // Speed is no test's business, and `./check` runs these beside the browsers.
  test: { testTimeout: 60_000, hookTimeout: 60_000 },
  worker: { format: "es" },
  server: {
    proxy: {
      "^/(api/|clips/|speech/|menu.json|licences.txt)": {
        target: process.env.BOOPUFF_SERVER ?? "http://127.0.0.1:4824",
        ws: true,
      },
    },
  },
  build: {
    // As docs/phone.md says. Pyodide needs this Chrome and this Safari, and CSS's :has() this Firefox.
    target: ["chrome112", "safari16.4", "ios16.4", "firefox121"],
    outDir: "../src/boopuff/page",
    emptyOutDir: true,
    manifest: true,
    license: true,
    // The content security policy forbids data: addresses for sprite sheets and fonts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      // jsPDF would load these for features that we do not use.
      external: ["canvg", "dompurify", "html2canvas"],
      input: {
        index: inWeb("index.html"),
        launch: inWeb("backends/worker/launch.ts"),
        "service-worker": inWeb("backends/worker/service-worker.ts"),
      },
      output: {
        entryFileNames: ({ name }) => (NAMED.includes(name) ? "[name].js" : "assets/[name]-[hash].js"),
      },
      preserveEntrySignatures: "allow-extension",
    },
  },
});
