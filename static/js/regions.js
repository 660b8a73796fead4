// Brings in the parts of a page that have changed.
import { patchChildren } from "./patch.js";

const lastSwapped = new Map();

// Only the contents of a region are replaced, so that live regions are announced.
// Gives what is left of the reply.
export function swapRegions(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const focused = document.activeElement.id;
  for (const fresh of page.querySelectorAll("[data-region]:not([data-region] *)")) {
    const region = document.getElementById(fresh.id);
    if (region && (lastSwapped.get(fresh.id) ?? region.innerHTML) !== fresh.innerHTML) {
      lastSwapped.set(fresh.id, fresh.innerHTML);
      for (const fold of fresh.querySelectorAll("details[id]")) {
        fold.open ||= Boolean(document.getElementById(fold.id)?.open);
      }
      if (fresh.dataset.region === "live") patchChildren(region, fresh);
      else region.replaceChildren(...fresh.childNodes);
      region.dispatchEvent(new Event("swapped", { bubbles: true }));
    }
  }
  if (page.title) document.title = page.title;
  document.getElementById(focused)?.focus({ preventScroll: true });
  return page;
}
