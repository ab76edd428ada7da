// MicroPython, away from the page: a game here cannot freeze the tab or reach its storage.

import { browser, wellFormed } from "../shared/browser.js";
import { loadPython } from "../shared/python.js";

const PRINTED_LINES = 200;
const TRACING_BUILD = new URL("micropython.wasm", import.meta.url).href;

const stored = new Map(); // the device's saves, which last for one run
let printed = [];

function print(line) {
  printed = [...printed.slice(1 - PRINTED_LINES), line.slice(0, 500)];
}

async function start() {
  // The tracebacks are dropped: each crash comes back in plain words.
  const python = await loadPython("write/python.bin", { url: TRACING_BUILD, stdout: print, stderr() {} });
  const inMemory = { ...browser, read: (key) => stored.get(key) ?? "", write: (key, text) => Boolean(stored.set(key, text)) };
  return python.pyimport("web.write.trial").Trial(inMemory, (line) => postMessage({ line })).call;
}

const started = start();

addEventListener("message", async ({ data: request }) => {
  try {
    const call = await started;
    const clean = (_, value) => (typeof value === "string" ? wellFormed(value) : value);
    const answer = JSON.parse(call(JSON.stringify(request, clean)));
    postMessage({ answer, printed: printed.splice(0) });
  } catch (error) {
    postMessage({ failure: String(error.message).trim().split("\n").at(-1) });
  }
});
