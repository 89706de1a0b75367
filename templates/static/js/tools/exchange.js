/** A calculator that plays one action after another. It scrolls to whatever needs the next tap. */

import { within } from "../page.js";
import { mount as mountCalculator } from "./calculator.js";

/** What was tapped, and the part to show once it is answered. The first match counts. */
const LEADS_TO = [
  ["[data-next-is-picked] [data-log]", "#roll"],
  ["[data-log], [data-undo], [data-redo]", "#scene"],
  ["[data-picks] [data-set]", "#roll"],
  ["#roll button", "#dice"],
];

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {() => Record<string, string>} [usual] what this reader has in a fresh form
 */
export function mount(main, signal, usual) {
  const page = mountCalculator(main, signal, usual);
  const result = page.result.element;
  /** @type {string | undefined} */
  let next;
  result.addEventListener("click", (event) => {
    next = LEADS_TO.find(([tapped]) => within(event, tapped))?.[1];
  });
  new MutationObserver(() => {
    if (page.result.stale || !next) return;
    const behavior = matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth";
    result.querySelector(next)?.scrollIntoView({ block: "nearest", behavior });
    next = undefined;
  }).observe(result, { attributeFilter: ["aria-busy"] });
  return page;
}
