// What Python asks of the browser: see play/browser.py.

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise; // storage is full, or switched off
  }
}

const write = (key, text) => attempt(() => (localStorage.setItem(key, text), true), false);

export const browser = {
  read: (key) => attempt(() => wellFormed(localStorage.getItem(key) ?? ""), ""),
  write,
  copy: (key, to) => attempt(() => write(to, localStorage.getItem(key)), false),
  noise: () =>
    Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) =>
      byte.toString(16).padStart(2, "0"),
    ).join(""),
};

/** Half a surrogate pair has no UTF-8 form, so Python could not take it. */
export const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");
