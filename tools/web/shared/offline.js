// Has the service worker keep the whole site, but only once this page has started.

const LOOK_EVERY_MS = 1000;
const workers = navigator.serviceWorker; // there is none on a plain http: address

async function keepTheSite() {
  await workers.register("service-worker.js");
  (await workers.ready).active.postMessage("keep all");
}

function look() {
  if (!document.querySelector("main").offsetHeight) setTimeout(look, LOOK_EVERY_MS);
  else keepTheSite().catch(() => {}); // With a network, the page works without it.
}

if (workers) addEventListener("load", () => setTimeout(look, LOOK_EVERY_MS));
