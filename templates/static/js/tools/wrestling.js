/** The wrestling calculator, which also remembers on this device how the GM has changed the arrows. */

import { notes } from "../store.js";
import { mount as mountExchange } from "./exchange.js";

const NOTE = "wrestling-arrows";

/** @param {string} name */
const isArrow = (name) => /^(colour|back)_/.test(name);

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  // A link brings its own arrows, so that it gives everyone the same answer.
  const page = mountExchange(main, signal, () => notes.get(NOTE) ?? {});
  page.form.onEdit((edited) => {
    if (!isArrow(edited)) return;
    notes.set(NOTE, Object.fromEntries(Object.entries(page.form.essentials()).filter(([name]) => isArrow(name))));
  });
}
