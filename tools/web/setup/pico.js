// Jobs on a real Pico, for both the set-up page and the editor. web/setup/calls.py does them.

import { wellFormed } from "../shared/browser.js";
import { loadPython } from "../shared/python.js";
import { openPort } from "./port.js";

export { hasSerial } from "./port.js";

const OFFLINE = "Part of this page could not be fetched. Check the network, and try again.";

let loading;

/** MicroPython with the set-up page's code in it. It is loaded once. */
export function python() {
  loading ??= loadPython("setup/python.bin").catch(() => {
    loading = undefined;
    throw new Error(OFFLINE);
  });
  return loading;
}

async function firmware(name) {
  try {
    const { body } = await fetch(new URL(`${name}.bin`, import.meta.url));
    return await new Response(body.pipeThrough(new DecompressionStream("deflate"))).json();
  } catch {
    throw new Error(OFFLINE);
  }
}

const clean = (_, value) => (typeof value === "string" ? wellFormed(value) : value);

async function caller(port, listeners = {}) {
  const exchange = (text, endings, seconds) => port.exchange(text, JSON.parse(endings), seconds);
  const tell = (news) => {
    const [kind, ...details] = JSON.parse(news);
    listeners[kind]?.(...details);
  };
  const { call } = (await python()).pyimport("web.setup.calls").Pico(exchange, tell);
  return async (...request) => {
    const { value, error } = JSON.parse(await call(JSON.stringify(request, clean)));
    if (error) throw new Error(error[0].toUpperCase() + error.slice(1));
    return value;
  };
}

/** Puts bytes where Python can read them, and gives that path. */
async function handOver(path, bytes) {
  (await python()).FS.writeFile(path, bytes);
  return path;
}

/** The names of the files in a backup. */
export const lookInto = async (bytes) => (await caller())("look_into", await handOver("/chosen", bytes));

/**
 * Stops the Pico's program, runs `job`, and restarts the Pico whatever happens. Call it from a
 * click. A failure is an Error whose message is for the user. `listeners` may have `say(line)`,
 * `progress(path, done, total)`, and for the self-test `steps(all)` and `step(name)`.
 */
export async function withPico(job, listeners) {
  const port = await openPort();
  let call;
  try {
    call = await caller(port, listeners);
    const [version, mpy] = await call("take_over");
    port.trust();
    return await job({
      version,
      async install(config, replaceConfig) {
        const compiled = await firmware("bytecode");
        const files = compiled.mpy === mpy ? compiled : await firmware("sources");
        return call("install", files, config, replaceConfig);
      },
      selftest: () => call("selftest"),
      async backUp() {
        const names = await call("back_up", "/taken");
        return { bytes: (await python()).FS.readFile("/taken"), names };
      },
      restore: async (bytes) => call("restore", await handOver("/restoring", bytes)),
      games: () => call("games"),
      readGame: (name) => call("read_game", name),
      sendGame: (name, text) => call("send_game", name, text),
      removeGame: (name) => call("remove_game", name),
    });
  } finally {
    await call?.("restart").catch(console.error);
    await port.close();
  }
}
