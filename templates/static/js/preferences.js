/** The reader's game, 5e edition and theme. first-paint.js reads the same keys. */

import { findAll, within } from "./page.js";

export const PREFERENCES = /** @type {const} */ (["game", "edition", "theme"]);
const current = document.documentElement.dataset;

export function currentGame() {
  return current.game ?? "5e";
}

export function currentEdition() {
  return current.edition ?? "2014";
}

/**
 * Remembers a preference, and tells the page with an event on the document, such as "gripbook:game".
 * @param {"game" | "edition" | "theme"} name
 * @param {string} value
 */
export function prefer(name, value) {
  try {
    localStorage.setItem(`gripbook:${name}`, value);
  } catch {
    // With storage blocked, it still holds for this page.
  }
  if (current[name] === value) return;
  current[name] = value;
  showPreferences();
  document.dispatchEvent(new Event(`gripbook:${name}`));
}

export function showPreferences() {
  for (const name of PREFERENCES) {
    for (const button of findAll(document, `.${name}-switch button`)) {
      button.setAttribute("aria-pressed", String(button.dataset[name] === current[name]));
    }
  }
}

export function listenToSwitches() {
  document.addEventListener("click", (event) => {
    for (const name of PREFERENCES) {
      const value = within(event, `.${name}-switch button`)?.dataset[name];
      if (value) prefer(name, value);
    }
  });
}
