/** A calculator that tries a technique: it keeps the next step in view, and the dice in step with the choices. */

import "../advice.js";
import { find, within } from "../page.js";
import { mount as mountCalculator } from "./calculator.js";

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const calculator = mountCalculator(main, signal);

  main.addEventListener("click", (event) => {
    const panel = within(event, "button")?.closest("[data-show]")?.getAttribute("data-show");
    if (panel) find(main, `#${panel}`).scrollIntoView();

    const link = within(event, "a[data-reveal]");
    if (!link) return;
    event.preventDefault();
    const field = find(main, link.getAttribute("href") ?? "");
    field.closest("details")?.setAttribute("open", "");
    field.scrollIntoView({ block: "center" });
    field.focus({ preventScroll: true });
  });

  // Dice thrown after a choice may be the wrong dice once it changes.
  main.addEventListener("change", (event) => {
    const choice = within(event, "[data-sets]")?.dataset.sets;
    if (choice) calculator.set({ rolls: JSON.parse(find(main, "#attempt").dataset.rollsKept ?? "{}")[choice] });
  });
  return calculator;
}
