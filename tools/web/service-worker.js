// Keeps a whole copy of each page that has been opened, for when the network fails.
// The network comes first, so a new version shows at the next load. Games are in localStorage,
// which this never touches.

/* global $facts -- the build puts the site's version here, and the files that each page needs */
const { version, needs } = $facts;

const PATIENCE_MS = 3000;
const SCOPE = self.registration.scope;
const COPY = `${SCOPE} ${version}`; // other sites may share the origin, as on github.io
const NOT_KEPT = "This page needs a network the first time that it is opened. Go back, or connect and load it again.";

const fromCopy = new Set(); // the tabs that were opened from the copy, which must not mix versions

/** `addAll` stores every file or none. */
async function keep(page) {
  const copy = await caches.open(COPY);
  if (!(await copy.match(page))) await copy.addAll(needs[page].map((name) => new Request(name, { cache: "no-cache" })));
}

/** The old copy serves until the new one has every page that it had. */
async function install() {
  for (const page of Object.keys(needs)) {
    if (page === "index.html" || (await caches.match(page))) await keep(page);
  }
  await self.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${SCOPE} `) && name !== COPY);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer({ request, clientId, resultingClientId }) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await caches.match(address, { cacheName: COPY });
  const opening = request.mode === "navigate";
  if (kept && !opening && fromCopy.has(clientId)) {
    if (resultingClientId) fromCopy.add(resultingClientId); // the tab's worker
    return kept;
  }
  const patience = new AbortController();
  const timer = kept && opening && setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    // Asking the host each time keeps files of two versions from meeting in the browser's cache.
    const fresh = await fetch(request, { cache: "no-cache", signal: patience.signal });
    if (fresh.status < 400 || !kept) return fresh;
  } catch {
    if (!kept) return opening ? new Response(NOT_KEPT, { status: 503 }) : Response.error();
  } finally {
    clearTimeout(timer);
  }
  if (opening) fromCopy.add(resultingClientId);
  return kept;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => Object.hasOwn(needs, event.data) && event.waitUntil(keep(event.data)));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) event.respondWith(answer(event));
});
