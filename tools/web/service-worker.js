// Keeps a whole copy of the site, for when the network fails.
// The network comes first, so a new version shows at the next load. Games are in localStorage,
// which this never touches.

/* global $facts -- the build puts here the site's version, its files, and those needed to play */
const { version, everything, toPlay } = $facts;

const PATIENCE_MS = 3000;
const SCOPE = self.registration.scope;
const COPY = `${SCOPE} ${version}`; // other sites may share the origin, as on github.io
const NOT_KEPT = "The network went before this page had been fetched. Go back, or connect and load it again.";

const fromCopy = new Set(); // the tabs that were opened from the copy, which must not mix versions

const oldCopies = async () => (await caches.keys()).filter((name) => name.startsWith(`${SCOPE} `) && name !== COPY);

/** `addAll` stores every file or none. */
async function keep(names) {
  const copy = await caches.open(COPY);
  const kept = (await copy.keys()).map(({ url }) => url);
  const requests = names.map((name) => new Request(name, { cache: "no-cache" }));
  await copy.addAll(requests.filter(({ url }) => !kept.includes(url)));
}

/** A short first visit should be enough to play. An old copy serves until the new one is whole. */
async function install() {
  await keep((await oldCopies()).length ? everything : toPlay);
  await self.skipWaiting();
}

async function activate() {
  for (const name of await oldCopies()) await caches.delete(name);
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
addEventListener("message", (event) => event.waitUntil(keep(everything)));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) event.respondWith(answer(event));
});
