/** Applies HTML from Python to the page, keeping focus, what is being typed, and what is unfolded. */

import { Idiomorph } from "./vendor/idiomorph.js";

/**
 * @param {Element} parent
 * @param {string} html its new content, from an autoescaped fragment
 */
export function morph(parent, html) {
  Idiomorph.morph(parent, html, {
    morphStyle: "innerHTML",
    ignoreActiveValue: document.activeElement?.matches("input, textarea"),
    callbacks: {
      beforeAttributeUpdated: (/** @type {string} */ name, /** @type {Element} */ node) =>
        !(name === "open" && node.matches("details, dialog")),
    },
  });
}
