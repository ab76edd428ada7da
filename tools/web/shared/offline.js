// Has the service worker keep this page, once the page itself has had time to start.

const DELAY_MS = 1000;
const workers = navigator.serviceWorker; // there is none on a plain http: address

function keep() {
  const name = location.pathname.split("/").pop().replace(/\.html$/, "");
  workers.controller?.postMessage(`${name || "index"}.html`);
}

function register() {
  workers.addEventListener("controllerchange", keep);
  keep();
  workers.register("service-worker.js").catch(() => {}); // With a network, the page works without it.
}

if (workers) addEventListener("load", () => setTimeout(register, DELAY_MS));
