// The games that are kept in the browser. Each has a key of its own in localStorage, which holds
// {"version": 1, "state": {"name", "text", "edited"}}. One that cannot be read is left as it is.

import { browser } from "../shared/browser.js";

const PREFIX = "pico-arcade/draft/";
const VERSION = 1;
// Browsers give a site about five million characters. The rest are for the games being played.
const ROOM = 2_000_000;

const unsaved = new Map(); // the drafts for which storage had no room, by id

function storedIds() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return []; // storage is switched off
  }
}

export function find(id) {
  if (unsaved.has(id)) return unsaved.get(id);
  try {
    const { version, state: { name, text, edited } } = JSON.parse(browser.read(PREFIX + id));
    if (version === VERSION && typeof name === "string" && typeof text === "string") return { id, name, text, edited };
  } catch {
    // It is damaged, or gone.
  }
  return null;
}

export const all = () =>
  [...new Set([...storedIds(), ...unsaved.keys()])].map(find).filter(Boolean).sort((a, b) => a.name.localeCompare(b.name));

export const unreadable = () => storedIds().filter((id) => !find(id)).length;

export const notKept = () => [...unsaved.values()];

export function save({ id, name, text }) {
  const state = { name, text, edited: Date.now() };
  const stored = JSON.stringify({ version: VERSION, state });
  const used = storedIds().reduce((sum, other) => sum + (other === id ? 0 : browser.read(PREFIX + other).length), 0);
  if (used + stored.length <= ROOM && browser.write(PREFIX + id, stored)) unsaved.delete(id);
  else unsaved.set(id, { id, ...state });
}

/** A draft of this file. No other is replaced: one that has its name but not its text gets a sibling. */
export function add(name, text) {
  const drafts = all();
  for (let copy = 1; ; copy += 1) {
    const free = copy === 1 ? name : name.replace(/(\.py)?$/i, `_${copy}$1`);
    const namesake = drafts.find((draft) => draft.name === free);
    if (namesake?.text === text) return namesake;
    if (namesake) continue;
    const draft = { id: Date.now().toString(36) + Math.random().toString(36).slice(2, 8), name: free, text };
    save(draft);
    return draft;
  }
}

export function remove(id) {
  unsaved.delete(id);
  if (storedIds().includes(id)) localStorage.removeItem(PREFIX + id);
}
