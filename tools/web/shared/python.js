// Starts MicroPython with the firmware and the page's Python in its file system.

import { browser, wellFormed } from "./browser.js";
import { loadMicroPython } from "./micropython.js";

const beside = (name) => new URL(`../${name}`, import.meta.url).href;

async function unpack(bundle) {
  const { body } = await fetch(beside(bundle));
  return new Response(body.pipeThrough(new DecompressionStream("deflate"))).json();
}

/** MicroPython, with the files of python.bin and of one more bundle. It works in a Worker too. */
export async function loadPython(moreFiles, options = {}) {
  const [python, ...bundles] = await Promise.all([
    loadMicroPython({ url: beside("micropython.wasm"), pystack: 8192, stderr: console.error, ...options }),
    ...["python.bin", moreFiles].filter(Boolean).map(unpack),
  ]);
  const sources = Object.assign({}, ...bundles);
  const folders = new Set(Object.keys(sources).map((path) => path.replace(/\/?[^/]*$/, "")));
  for (const folder of folders) python.FS.mkdirTree(`/${folder}`);
  for (const [path, content] of Object.entries(sources)) {
    python.FS.writeFile(`/${path}`, Array.isArray(content) ? Uint8Array.from(content) : content);
  }
  return python;
}

/** Gives the function `App.call` of play/app.py. */
export async function startPython() {
  const call = (await loadPython()).pyimport("web.play.app").App(browser).call;
  const clean = (_, value) => (typeof value === "string" ? wellFormed(value) : value);
  return (...request) => JSON.parse(call(JSON.stringify(request, clean)));
}
