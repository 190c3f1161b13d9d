// Stands in for python.ts in tests: the same calls.py, in CPython.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const PROGRAM = `
import json, sys, calls
for line in sys.stdin:
    request, file = json.loads(line)
    print(calls.call(request, bytes(file)), flush=True)`;

export function startPython() {
  const python = process.platform === "win32" ? ".venv/Scripts/python.exe" : ".venv/bin/python";
  const child = spawn(python, ["-B", "-c", PROGRAM], {
    env: { ...process.env, PYTHONPATH: "web/backends/worker", PYTHONUTF8: "1" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    stop: () => child.kill(),
    async call(call, details, file = []) {
      const request = JSON.stringify({ ...details, call, now: Date.now() / 1000 });
      child.stdin.write(`${JSON.stringify([request, [...file]])}\n`);
      return JSON.parse((await answers.next()).value);
    },
  };
}
