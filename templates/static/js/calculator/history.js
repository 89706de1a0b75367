/** The steps played so far in a calculator, which can be undone and outlast a reload. */

import { element, find } from "../page.js";
import { currentGame } from "../preferences.js";
import { notes } from "../store.js";

/** @typedef {import("./form.js").Values} Values */

/** The oldest steps are forgotten past this many. */
const MOST_STEPS = 200;

export class History {
  /** @type {{text: string, before: Values}[]} */
  #steps = [];
  #name;
  #panel;
  #keepsFigures;

  /**
   * @param {string} calculator
   * @param {HTMLElement} panel
   * @param {boolean} keepsFigures whether the fields are stored even before the first step
   */
  constructor(calculator, panel, keepsFigures) {
    this.#name = `calculator:${calculator}`;
    this.#panel = panel;
    this.#keepsFigures = keepsFigures;
  }

  /**
   * Takes up the stored steps if they led to these inputs, or if none are given.
   * @param {Values | null} inputs
   * @returns {Values | null} every field's text after the last of them
   */
  resume(inputs) {
    const stored = notes.get(this.#name);
    if (inputs && JSON.stringify(inputs) !== JSON.stringify(stored?.inputs)) {
      // Trying out a link mustn't overwrite the reader's own figures.
      this.#keepsFigures = false;
      return null;
    }
    if (!Array.isArray(stored?.steps)) return null;
    if (!stored.steps.length && stored.values?.system !== currentGame()) return null;
    this.#steps = stored.steps;
    this.#show();
    return stored.values;
  }

  /** @param {string} text @param {Values} before */
  add(text, before) {
    this.#steps = [...this.#steps, { text, before: { ...before } }].slice(-MOST_STEPS);
    this.#show();
  }

  /** The fields as they were before the last step, or before the first. @param {boolean} all */
  undo(all = false) {
    const [undone] = this.#steps.splice(all ? 0 : -1);
    if (!this.#steps.length) notes.set(this.#name, null);
    this.#show();
    return undone?.before ?? {};
  }

  /** @param {Values} inputs @param {Values} values */
  keep(inputs, values) {
    if (this.#steps.length || this.#keepsFigures) notes.set(this.#name, { inputs, values, steps: this.#steps });
  }

  #show() {
    this.#panel.hidden = !this.#steps.length;
    find(this.#panel, "ol").replaceChildren(...this.#steps.map((step) => element("li", {}, step.text)).reverse());
  }
}
