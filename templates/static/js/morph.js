/** Applies HTML from Python to the page, keeping focus, what is being typed, and what is unfolded. */

import { element } from "./page.js";
import { Idiomorph } from "./vendor/idiomorph.js";

/**
 * @param {Element} parent
 * @param {string} html its new content, from an autoescaped fragment; an element marked `data-same` stands for the one with its id
 */
export function morph(parent, html) {
  filled.delete(parent);
  Idiomorph.morph(parent, html, {
    morphStyle: "innerHTML",
    ignoreActiveValue: document.activeElement?.matches("input, textarea"),
    callbacks: {
      // An element that fills itself is left alone until what it is about changes.
      beforeNodeMorphed: (/** @type {HTMLElement} */ old, /** @type {HTMLElement} */ fresh) =>
        old.dataset?.about ? old.dataset.about !== fresh.dataset?.about : !isUnchanged(old, fresh),
      beforeAttributeUpdated: (/** @type {string} */ name, /** @type {Element} */ node) =>
        !(name === "open" && node.matches("details, dialog")),
    },
  });
}

/** What `fill` last gave each element. @type {WeakMap<Element, string>} */
const filled = new WeakMap();

/** The same, for content that a script has made. It says whether anything changed. @param {Element} parent @param {(Node | string)[]} children */
export function fill(parent, ...children) {
  const html = element("div", {}, ...children).innerHTML;
  if (filled.get(parent) === html) return false;
  morph(parent, html);
  filled.set(parent, html);
  return true;
}

/** Comparing is far quicker than morphing, but can't see what was typed. @param {Node} old @param {Node} fresh */
function isUnchanged(old, fresh) {
  if (fresh instanceof HTMLElement && "same" in fresh.dataset) return true;
  const worthComparing = old instanceof HTMLElement && old.matches("li, dl, details, .pad, .actions");
  return worthComparing && old.isEqualNode(fresh) && !old.querySelector("input, select, textarea");
}
