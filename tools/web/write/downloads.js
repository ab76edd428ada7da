// Gets games out of the browser, which may clear its storage: Safari does after a week without a visit.

import { html } from "../shared/dom.js";

function download(name, data, type) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  html("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

export const downloadOne = ({ name, text }) => download(name, text, "text/x-python");

export async function downloadAll(drafts) {
  const { strToU8, zipSync } = await import("../libraries/fflate.js");
  const files = new Map();
  for (const { name, text } of drafts) {
    let inZip = name.replace(/[/\\:*?"<>|]/g, "_") || "game.py"; // Windows unpacks none of these
    while (files.has(inZip)) inZip = `_${inZip}`;
    files.set(inZip, strToU8(text));
  }
  download("pico-arcade-games.zip", zipSync(Object.fromEntries(files)), "application/zip");
}

/** Whether the browser has promised to keep its storage. With `ask`, Firefox puts the question to the user. */
export async function storageIsKept(ask) {
  try {
    return await (ask ? navigator.storage.persist() : navigator.storage.persisted());
  } catch {
    return false; // as on a plain http: address
  }
}
