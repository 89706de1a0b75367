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
  keepStepInView(main);

  main.addEventListener("click", (event) => {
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

/** Scrolls to what a tap leads to, once its answer has settled the page's height. @param {HTMLElement} main */
function keepStepInView(main) {
  const result = find(main, "#result");
  /** @type {(() => void) | null} */
  let whenAnswered = null;

  /** Scrolls no further than it must, so that keys stay under the thumb. @param {string} selector */
  const reach = (selector) =>
    (result.querySelector(".upshot") ?? result.querySelector(selector))?.scrollIntoView({ block: "nearest" });

  /** @param {string} id a part of the page. A refusal has no parts, and is shown instead. */
  function show(id) {
    const part = document.getElementById(id) ?? result;
    part.scrollIntoView();
    part.tabIndex = -1;
    part.focus({ preventScroll: true });
    if (id === "attempt") reach(".dice");
  }

  main.addEventListener("click", (event) => {
    const tapped = within(event, "a, button");
    const id = tapped?.closest("[data-show]")?.getAttribute("data-show");
    whenAnswered = null;
    if (id && tapped?.matches("a")) {
      event.preventDefault();
      show(id);
    } else if (id) whenAnswered = () => show(id);
    else if (tapped?.closest(".dice")) whenAnswered = () => reach(".pad, [data-die-form]");
  });
  result.addEventListener("answered", () => {
    whenAnswered?.();
    whenAnswered = null;
  });
}
