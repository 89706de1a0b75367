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
  /** False while a link is being tried out, which mustn't overwrite the reader's own figures. */
  #ownFigures = true;
  /** My character as it was when these figures were begun. @type {string | undefined} */
  #character;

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
   * Figures with no steps give way to a change of game, and to a character that is newer than they are.
   * @param {Values | null} inputs
   * @param {import("./my-character.js").Character | null} character
   * @returns {Values | null} every field's text after the last of them
   */
  resume(inputs, character) {
    this.#character = character?.sheet;
    const stored = notes.get(this.#name);
    if (inputs && JSON.stringify(inputs) !== JSON.stringify(stored?.inputs)) {
      this.#ownFigures = false;
      return null;
    }
    if (!Array.isArray(stored?.steps)) return null;
    const otherGame = ![currentGame(), character?.game].includes(stored.values?.system ?? "");
    const outdated = !inputs && character && stored.character !== character.sheet;
    if (!stored.steps.length && (otherGame || outdated)) return null;
    this.#character = stored.character;
    this.#steps = stored.steps;
    this.#show();
    return stored.values;
  }

  /** The figures from now on are the reader's own. @param {import("./my-character.js").Character | null} character */
  begin(character) {
    // A bout that waits behind a link is still not overwritten.
    this.#ownFigures ||= !notes.get(this.#name)?.steps?.length;
    this.#character = character?.sheet;
  }

  get playing() {
    return this.#steps.length > 0;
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
    if (this.playing || (this.#keepsFigures && this.#ownFigures))
      notes.set(this.#name, { inputs, values, steps: this.#steps, character: this.#character });
  }

  #show() {
    this.#panel.hidden = !this.#steps.length;
    find(this.#panel, "ol").replaceChildren(...this.#steps.map((step) => element("li", {}, step.text)).reverse());
  }
}
