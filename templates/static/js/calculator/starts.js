/** The ways that a calculator's form can begin, other than with something saved. */

import { tableOptions } from "../options.js";
import { findAll } from "../page.js";
import { currentGame } from "../preferences.js";
import { blank, only } from "./values.js";

/** @typedef {import("./form.js").Values} Values */

export class Starts {
  #form;
  #mine;
  #usual;
  #examples;

  /**
   * @param {HTMLElement} page
   * @param {import("./form.js").Form} form
   * @param {import("./my-character.js").MyCharacter} mine
   * @param {() => Values} usual what this reader has in a fresh form, in place of the example's
   */
  constructor(page, form, mine, usual) {
    this.#form = form;
    this.#mine = mine;
    this.#usual = usual;
    const drawn = page.querySelector("#result")?.innerHTML ?? "";
    this.#examples = findAll(page, "template[data-example]").map((template) => ({
      values: /** @type {Values} */ (JSON.parse(template.dataset.example ?? "{}")),
      html: template.innerHTML || drawn,
      headline: template.dataset.exampleHeadline ?? "",
    }));
    /** What was typed before this script had loaded. */
    this.typedEarly = only(form.values, (name) => form.values[name] !== this.#examples[0].values[name]);
  }

  example(game = currentGame()) {
    return this.#examples.find(({ values }) => values.system === game) ?? this.#examples[0];
  }

  /** @returns {Values} */
  myOptions() {
    const mine = tableOptions();
    return Object.fromEntries(this.#form.remembered.map((name) => [name, mine[name] ?? ""]));
  }

  /** The changes that put my character in its slot. */
  withMyCharacter() {
    return this.#mine.start(this.example(this.#mine.character?.game).values);
  }

  /** My character, or else the example for the reader's game. */
  afresh() {
    this.#form.reset(this.example().values);
    this.#form.set({ ...this.myOptions(), ...this.#usual() });
    if (this.#mine.character) this.#form.set(this.withMyCharacter());
  }

  /** @param {import("./address.js").Address} address */
  fromLink({ values, hasOptions }) {
    this.#form.reset(values);
    if (!hasOptions) this.#form.set({ ...this.myOptions(), ...values });
  }

  /** An address has only the fields that count. One that play brings in later, such as a new climber's, is the example's. */
  fillTheRest(/** @type {Values} */ given) {
    const form = this.#form;
    const settled = [...form.relevant(form.names), ...form.remembered, ...Object.keys(given)];
    form.set(
      only(this.example(form.shown("system")).values, (name) => !settled.includes(name) && !form.inherits(name)),
    );
  }

  /**
   * For a link that leaves the reader's own side to the reader, unless it names a creature for that.
   * @param {Values} given
   * @param {Values | null} kept the reader's latest figures
   */
  fromMine(given, kept) {
    const form = this.#form;
    const { slot } = this.#mine;
    const own = [slot, "system", ...(form.slots.get(slot) ?? [])];
    this.afresh();
    if (given[slot]) form.set({ ...blank(own), [slot]: given[slot] });
    else if (kept) form.set({ ...blank(own), ...only(kept, (name) => own.includes(name)) });
    form.set(given);
  }
}
