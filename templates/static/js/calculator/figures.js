/** The figures last typed into a calculator that has no dice, and so no bout to keep them in. */

import { currentGame } from "../preferences.js";
import { notes } from "../store.js";
import { areValues, same } from "./values.js";

/** @typedef {import("./form.js").Values} Values */
/** @typedef {import("./my-character.js").Character} Character */

export class Figures {
  #note;
  #form;
  /** False while a link is being tried out, which mustn't overwrite the reader's own figures. */
  #own = true;
  /** My character as it was when these figures were begun. @type {string | undefined} */
  #character;

  /** @param {string} calculator @param {import("./form.js").Form} form */
  constructor(calculator, form) {
    this.#note = `calculator:${calculator}`;
    this.#form = form;
  }

  /**
   * Puts the kept figures in the form if the address is theirs, or if it gives none and they still suit the reader.
   * @param {import("./address.js").Address} address
   * @param {Character | null} character
   */
  resume({ values, linked }, character) {
    const kept = notes.get(this.#note);
    const found = areValues(kept?.values) && (linked ? same(values, kept.inputs ?? {}) : suits(kept, character));
    this.#own = found || !linked;
    this.#character = found ? kept.character : character?.sheet;
    if (found) this.#form.restore(kept.values);
    return found;
  }

  /** The figures from now on are the reader's own. @param {Character | null} character */
  adopt(character) {
    this.#own = true;
    this.#character = character?.sheet;
  }

  keep() {
    const form = this.#form;
    if (this.#own)
      notes.set(this.#note, { inputs: form.essentials(), values: form.values, character: this.#character });
  }
}

/**
 * Figures give way to a change of game, and to a character that is newer than they are.
 * @param {{values: Values, character?: string}} kept
 * @param {Character | null} character
 */
export function suits(kept, character) {
  const game = kept.values.system;
  return (
    (!game || [currentGame(), character?.game].includes(game)) && (!character || kept.character === character.sheet)
  );
}
