/** The character on My card, in the slot that a calculator keeps for the reader, and the note that says so. */

import { find, findAll } from "../page.js";
import { myCharacter } from "../party.js";
import { notes } from "../store.js";
import { blank } from "./values.js";

/** @typedef {import("./form.js").Values} Values */
/**
 * `sheet` is all of it as text, which tells whether it has changed.
 * @typedef {{name: string, game: string, sheet: string}} Character
 */

const ID = "party/card/0";
/** Python turns the id into a code for the address. Remembering it lets a reloaded page know the character. */
const CODE_NOTE = "my-character-code";

export class MyCharacter {
  /** Null if there is none, or if this calculator can't take one of its game. @type {Character | null} */
  character = null;
  #note;
  #form;
  #slots;
  #code = "";

  /**
   * @param {HTMLElement} note
   * @param {import("./form.js").Form} form
   * @param {import("./slots.js").Slots} slots
   */
  constructor(note, form, slots) {
    this.#note = note;
    this.#form = form;
    this.#slots = slots;
    this.slot = note.dataset.me ?? "";
    const party = myCharacter();
    if (!party || !this.slot) return;
    const [sheet] = party.members;
    const game = sheet.system ?? party.game;
    if ((slots.gameOf(this.slot) || game) !== game) return;
    this.character = { name: sheet.name, game, sheet: JSON.stringify(sheet) };
    const known = notes.get(CODE_NOTE);
    if (known?.sheet === this.character.sheet) this.#code = known.code;
    for (const held of [ID, this.#code].filter(Boolean)) slots.name({ [this.slot]: sheet.name }, held);
    for (const name of findAll(note, "[data-name]")) name.textContent = sheet.name;
  }

  /**
   * @param {() => Values} start the changes that put the character in its slot
   * @param {(changes: Values, step: string) => void} restart
   */
  listen(start, restart) {
    const [another, clear, useMine] = ["another", "blank", "use-mine"].map((key) => find(this.#note, `[data-${key}]`));
    another.addEventListener("click", () => this.#slots.pick(this.slot));
    clear.addEventListener("click", () => {
      const system = this.#form.shown("system");
      restart({ ...this.#emptied([...this.#form.slots.keys()]), system }, "Cleared the form.");
      useMine.focus();
    });
    useMine.addEventListener("click", () => {
      restart(start(), `Started from ${this.character?.name}.`);
      another.focus();
    });
  }

  /**
   * The changes that put the character in its slot. A foe that is blank, or of another game, becomes the example's.
   * @param {Values} example
   */
  start(example) {
    const form = this.#form;
    const otherGame = form.shown("system") !== (example.system ?? "");
    const foes = [...form.slots].map(([slot, own]) => [slot, ...own].filter((name) => name in form.values));
    const wanted = foes.filter((names) => otherGame || names.every((name) => form.isDefault(name))).flat();
    const fromExample = Object.fromEntries([...wanted, "system"].map((name) => [name, example[name] ?? ""]));
    return { ...fromExample, ...this.#emptied([this.slot]), [this.slot]: ID };
  }

  /** @param {Values} changes what Python asks to have set, before it is */
  learnCode(changes) {
    if (this.#form.values[this.slot] !== ID || !changes[this.slot]) return;
    this.#code = changes[this.slot];
    notes.set(CODE_NOTE, { sheet: this.character?.sheet, code: this.#code });
  }

  show() {
    this.#note.hidden = !this.character;
    const held = this.#form.values[this.slot];
    const mine = Boolean(held) && [ID, this.#code].includes(held);
    for (const part of findAll(this.#note, "[data-if-mine]")) part.hidden = !mine;
    find(this.#note, "[data-use-mine]").hidden = mine;
  }

  /** @param {string[]} slots @returns {Values} */
  #emptied(slots) {
    const exampleOnly = blank(this.#note.dataset.exampleOnly?.split(" ") ?? []);
    return Object.assign(exampleOnly, ...slots.map((slot) => this.#form.replacing(slot)));
  }
}
