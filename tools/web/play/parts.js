// Shows the parts of the page that belong to the open place, and to its game's source of dice.

/** A part's `data-in` lists places, kinds of place ("device" or "sheet") and sources. */
export function showParts(place, source = "") {
  const kind = place === "device" ? "device" : "sheet";
  Object.assign(document.body.dataset, { place, kind, source });
  for (const part of document.querySelectorAll("[data-in]")) {
    const belongs = part.dataset.in.split(" ").some((name) => [place, kind, source].includes(name));
    part.toggleAttribute("hidden", !belongs);
  }
}
