/** A form drawn by templates/fragments/fields.html. It holds text only: Python decides what the text means. */

import { findAll, within } from "../page.js";
import { blank, textOf } from "./values.js";

/** @typedef {Record<string, string>} Values */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** @param {string} text */
const plain = (text) => text.trim().toLowerCase().replace(/[ _]/g, "-");
const SWITCH_WORDS = new Map([
  ...["yes", "y", "true", "on", "1"].map((word) => /** @type {const} */ ([word, "yes"])),
  ...["no", "n", "false", "off", "0"].map((word) => /** @type {const} */ ([word, "no"])),
]);

export class Form {
  /**
   * Every field's text, even where an address gave one that its control can't show.
   * A field that a slot's creature fills is blank here until it is typed over.
   * @type {Values}
   */
  values = {};
  /** What Python last said that the creatures give. @type {Values} */
  #inherited = {};
  /** For each slot, the fields that are about its creature. @type {Map<string, string[]>} */
  slots = new Map();
  /** For each slot, the fields for what has passed between its creature and the others. @type {Map<string, string[]>} */
  ends = new Map();
  #form;
  #conditional;
  /** @type {string[] | undefined} */
  #remembered;
  /** @type {Map<string, {box: HTMLElement, controls: Control[], when: [string, string[]][]}>} */
  #fields = new Map();

  /**
   * @param {HTMLElement} form
   * @param {{conditional?: boolean}} options whether fields come and go with the picks that they depend on
   */
  constructor(form, { conditional = true } = {}) {
    this.#form = form;
    this.#conditional = conditional;
    for (const box of findAll(form, "[data-field]")) {
      const parts = [box, box.closest(".group")];
      const when = parts.flatMap((part) => Object.entries(JSON.parse(part?.getAttribute("data-when") ?? "{}")));
      this.#fields.set(box.dataset.field ?? "", { box, controls: findAll(box, "input, select"), when });
      if ("slot" in box.dataset) this.slots.set(box.dataset.field ?? "", box.dataset.resets?.split(" ") ?? []);
      if (box.dataset.ends) this.ends.set(box.dataset.field ?? "", box.dataset.ends.split(" "));
    }
    for (const name of this.names) this.values[name] = this.#read(name);
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("click", (event) => step(event, Number(within(event, "[data-step]")?.dataset.step)));
    form.addEventListener("keydown", (event) => step(event, Number({ ArrowUp: 1, ArrowDown: -1 }[event.key])));
    form.addEventListener("focusout", () => this.#showInherited());
  }

  get names() {
    return [...this.#fields.keys()];
  }

  /** The fields that are table options. */
  get remembered() {
    this.#remembered ??= this.names.filter((name) => this.#field(name).box.closest("[data-remembered]"));
    return this.#remembered;
  }

  /** The fields that are written with plus signs. */
  get sums() {
    return this.names.filter((name) => "sums" in this.#field(name).box.dataset);
  }

  /** @param {string} name */
  isDefault(name) {
    return !this.values[name].trim() || (this.values[name] === this.#default(name) && !this.inherits(name));
  }

  /** What a field counts as: typed, inherited or its default. @param {string} name */
  shown(name) {
    return this.values[name]?.trim() ? this.values[name] : this.#fallback(name);
  }

  /** Whether a field already counts as this text would. @param {string} name @param {string} text */
  counts(name, text) {
    return this.shown(name) === (text.trim() ? text : this.#fallback(name));
  }

  /** A sentence for the log, about a field that was typed in. @param {string} name */
  describe(name) {
    const { box, controls } = this.#field(name);
    const label = box.querySelector("label, .label")?.textContent?.trim() ?? name;
    const value =
      (controls[0] instanceof HTMLSelectElement && controls[0].selectedOptions[0]?.text) || this.shown(name);
    return value ? `“${label}” was set to ${value}.` : `“${label}” was cleared.`;
  }

  /** The changes that put another creature in a slot, with nothing left of the last. @param {string} slot */
  replacing(slot, creature = "") {
    return { ...blank([...(this.slots.get(slot) ?? []), ...(this.ends.get(slot) ?? [])]), [slot]: creature };
  }

  /** Shows these in the fields that aren't typed over. @param {Values} inherited */
  inherit(inherited) {
    if (JSON.stringify(inherited) === JSON.stringify(this.#inherited)) return;
    this.#inherited = inherited;
    this.set({});
  }

  /** Those of these fields that count, given the picks made. @param {string[]} names */
  relevant(names) {
    // What is inherited may not be known yet, so a field that depends on it is left for Python to judge.
    return names.filter((name) => this.#applies(name, (other) => this.inherits(other) && !this.values[other]));
  }

  /** What an address needs to give this answer again. @returns {Values} */
  essentials() {
    const needed = this.relevant(this.names).filter((name) => !this.isDefault(name));
    /** @type {Values} */
    const values = Object.fromEntries(needed.map((name) => [name, this.values[name]]));
    for (const name of this.names) {
      // A pick at its default is spelt out if the other fields would imply something else.
      const implied = this.#applies(name) && this.#implied(name, values);
      const chosen = this.values[name] || this.#inherited[name];
      if (implied && chosen && implied !== chosen) values[name] = chosen;
    }
    return values;
  }

  /** @param {(name: string, was: Values) => void} edited called after the user changes a field, with all as they were */
  onEdit(edited) {
    this.#form.addEventListener("input", (event) => {
      const box = within(event, "[data-field]");
      const name = box?.dataset.field;
      if (!name) return;
      const was = { ...this.values };
      this.values[name] = this.#read(name);
      this.set(blank(box.dataset.resets?.split(" ") ?? []));
      edited(name, was);
    });
  }

  /** Changes some fields, and ignores names that aren't the form's. @param {Record<string, unknown>} changes */
  set(changes) {
    // Slots go first, since a blank means something else beside a creature.
    for (const name of new Set([...this.slots.keys(), ...Object.keys(changes)])) {
      if (!this.#fields.has(name) || !(name in changes)) continue;
      const text = textOf(changes[name]);
      if (this.slots.has(name) && text !== this.values[name]) this.#vacate(name, text);
      this.#write(name, text);
    }
    this.#showInherited();
    if (this.#conditional) this.#showThoseThatApply();
  }

  /** Sets every field: one that is left out is emptied, as on the command line. @param {Values} values */
  reset(values) {
    this.set(Object.fromEntries(this.names.map((name) => [name, values[name] || this.#implied(name, values)])));
  }

  /** Sets every field to just what it was. One that is left out was empty. @param {Values} values */
  restore(values) {
    this.set({ ...blank(this.names), ...values });
  }

  /** Puts back to its default any list whose value it doesn't offer, such as a house rule that has since gone. */
  dropUnknownPicks() {
    for (const [name, { box, controls }] of this.#fields) {
      if (!(controls[0] instanceof HTMLSelectElement) || controls[0].value === this.values[name]) continue;
      this.set(Object.fromEntries([name, ...(box.dataset.resets?.split(" ") ?? [])].map((each) => [each, ""])));
    }
  }

  /** Opens the fold that holds something given. Several would bury the answer, so they only show their counts. */
  unfold() {
    const folds = findAll(this.#form, "details:not([data-remembered]):has(> summary[data-given])");
    if (folds.length === 1) folds[0].setAttribute("open", "");
  }

  /** @param {Values} errors messages by field */
  showErrors(errors) {
    for (const [name, { box, controls }] of this.#fields) {
      const message = errors[name] ?? "";
      const note = box.querySelector(".error");
      if (!note || note.textContent === message) continue;
      note.textContent = message;
      for (const control of controls) control.setAttribute("aria-invalid", String(Boolean(message)));
      if (message) box.closest("details")?.setAttribute("open", "");
    }
  }

  /** @param {string} name */
  #field(name) {
    const field = this.#fields.get(name);
    if (!field) throw new Error(`The form has no ${name}`);
    return field;
  }

  /** @param {string} name */
  #default(name) {
    return this.#field(name).box.dataset.default ?? "";
  }

  /** Whether leaving it blank leaves it to a creature. Any creature gives the game. @param {string} name */
  inherits(name) {
    for (const [slot, own] of this.slots)
      if (this.values[slot] && (name === "system" || own.includes(name))) return true;
    return false;
  }

  /** @param {string} name */
  #fallback(name) {
    return (this.inherits(name) && this.#inherited[name]) || (this.#fields.has(name) ? this.#default(name) : "");
  }

  /** Forgets the figures of a slot's last creature. The game outlasts it. @param {string} slot @param {string} next */
  #vacate(slot, next) {
    if (!next && this.values.system === "") this.values.system = this.shown("system");
    for (const name of this.slots.get(slot) ?? []) delete this.#inherited[name];
  }

  #showInherited() {
    for (const name of ["system", ...[...this.slots.values()].flat()]) {
      const field = this.#fields.get(name);
      if (!field || !this.slots.size) continue;
      const [first] = field.controls;
      const typed = Boolean(this.values[name].trim());
      field.box.toggleAttribute("data-typed-over", typed && name !== "system" && name in this.#inherited);
      if (first.hasAttribute("placeholder") && first.getAttribute("placeholder") !== this.#fallback(name))
        first.setAttribute("placeholder", this.#fallback(name));
      // A field that has just been emptied is about to be typed in.
      const emptied = first === document.activeElement && first.type === "text" && !first.value.trim();
      if (!typed && !emptied) this.#write(name, "");
    }
  }

  /** @param {string} name @param {Values} values */
  #implied(name, values) {
    /** @type {[string, string][]} */
    const implications = JSON.parse(this.#field(name).box.dataset.implied ?? "[]");
    return implications.find(([other]) => values[other]?.trim())?.[1] ?? "";
  }

  /** @param {string} name */
  #read(name) {
    const { controls } = this.#field(name);
    const [first] = controls;
    if (first.type === "checkbox") return first.matches(":checked") ? "yes" : "no";
    if (first.type === "radio") return controls.find((radio) => radio.matches(":checked"))?.value ?? "";
    return first.value;
  }

  /** @param {string} name @param {string} text */
  #write(name, text) {
    const { controls } = this.#field(name);
    const [first] = controls;
    const left = !text.trim() && this.inherits(name);
    const chosen = text.trim() || this.#fallback(name);
    let value = left ? (this.#inherited[name] ?? "") : text;
    if (first instanceof HTMLSelectElement) {
      value = picked([...first.options], chosen);
      first.value = value;
    } else if (first.type === "checkbox") {
      value = SWITCH_WORDS.get(plain(chosen)) ?? chosen;
      first.checked = value === "yes";
    } else if (first.type === "radio") {
      value = picked(controls, chosen);
      for (const radio of /** @type {HTMLInputElement[]} */ (controls)) radio.checked = radio.value === value;
    } else if (first.value !== value) {
      first.value = value;
    }
    this.values[name] = left ? "" : value;
  }

  /** @param {string} name @param {(other: string) => boolean} isOpen whether that field's value may be anything */
  #applies(name, isOpen = () => false) {
    return this.#field(name).when.every(([other, values]) => isOpen(other) || values.includes(this.shown(other)));
  }

  #showThoseThatApply() {
    offerOptionsOf(this.shown("system"), this.#form);
    for (const [name, { box }] of this.#fields)
      box.toggleAttribute("hidden", "state" in box.dataset || !this.#applies(name));
    for (const group of findAll(this.#form, ".group"))
      group.toggleAttribute("hidden", !group.querySelector("[data-field]:not([hidden])"));
    for (const summary of findAll(this.#form, "details.group > summary")) {
      const showing = findAll(/** @type {HTMLElement} */ (summary.parentElement), "[data-field]:not([hidden])");
      const given = showing.filter(({ dataset: { field = "" } }) => field !== "rolls" && !this.isDefault(field));
      if (given.length === Number(summary.dataset.given ?? 0)) continue;
      if (given.length) summary.dataset.given = String(given.length);
      else delete summary.dataset.given;
    }
  }
}

/**
 * The value of the option that this text names, by value or by wording, as Python would read it.
 * @param {(Control | HTMLOptionElement)[]} options
 * @param {string} text
 */
function picked(options, text) {
  const same = (/** @type {string | null} */ name) => plain(name ?? "") === plain(text);
  const worded = options.find((option) => same((option.closest("option, label") ?? option).textContent));
  return (options.find((option) => same(option.value)) ?? worded)?.value ?? text;
}

/** Leaves out of each list what only other games have, such as their classes. @param {string} game @param {Element} form */
export function offerOptionsOf(game, form) {
  for (const option of findAll(form, "option[data-for]")) {
    const foreign = Boolean(game) && !option.dataset.for?.split(" ").includes(game);
    // Safari can't hide an option.
    for (const state of ["hidden", "disabled"]) option.toggleAttribute(state, foreign);
  }
}

/** Moves the stepper that an event happened in. @param {Event} event @param {number} by */
export function step(event, by) {
  const input = within(event, ".stepper")?.querySelector("input");
  if (!input || !by) return;
  event.preventDefault();
  const now = Number((input.value.trim() || input.placeholder).replace(/[−–]/, "-").replace(/\s/g, "")) || 0;
  input.value = String(Math.min(Number(input.dataset.high), Math.max(Number(input.dataset.low), Math.round(now) + by)));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}
