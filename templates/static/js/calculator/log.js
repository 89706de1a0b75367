/** The steps of a bout. Each holds only the fields that it changed, so undoing it leaves other figures as they are. */

import { blank, only, swapped } from "./values.js";

/** @typedef {import("./form.js").Values} Values */
/**
 * The fields by what they are for, as `Play` in app/kit/bout.py has them.
 * @typedef {Record<"state" | "actor" | "action" | "once" | "dice", string[]> & {sides: Values}} Play
 */
/**
 * A step of the `kind` "cast" brings in other creatures, "swap" trades their roles, and "typed" is a correction.
 * @typedef {{text: string, before: Values, after: Values, kind?: "cast" | "swap" | "typed"}} Step
 */

export class Log {
  /** Replaced on each change, since the store compares entries by identity. @type {Step[]} */
  steps = [];
  /** How many of the last steps can be redone. */
  undone = 0;
  /** The last step is a result on show. It counts, but the form still has the dice and figures that gave it. */
  showing = false;
  #form;
  #play;

  /** @param {import("./form.js").Form} form @param {Play} play */
  constructor(form, play) {
    this.#form = form;
    this.#play = play;
  }

  get done() {
    return this.steps.slice(0, this.steps.length - this.undone);
  }

  /** Whether there is a fight to come back to. A casting check leaves nothing behind it. */
  get playing() {
    return this.#play.state.length > 0 && this.steps.some((step) => step.kind !== "cast");
  }

  /** Whether setting these changes only the roll, and not what is rolled for. @param {string[]} names */
  areDice(names) {
    return names.every((name) => this.#play.dice.includes(name));
  }

  /** Python has shown a result. @param {string} text @param {Values} changes */
  show(text, changes) {
    if (this.showing) return;
    this.#push(this.#rolled(text, changes));
    this.showing = true;
  }

  /** Puts the form where the result on show leaves it. @param {string[]} except fields that were set since */
  carryOn(except = []) {
    if (!this.showing) return;
    this.showing = false;
    const changes = { ...this.done.at(-1)?.after, ...blank(this.#play.dice) };
    this.#form.set(only(changes, (name) => !except.includes(name)));
  }

  /** Carries on from a result in the way that the user chose. @param {string} text @param {Values} changes */
  conclude(text, changes) {
    this.reopen();
    this.show(text, { ...blank(this.#play.once), ...changes });
    this.carryOn();
  }

  /** The roll is being changed, so its result is taken back. It can be redone until there is another. */
  reopen() {
    if (this.showing) this.undone++;
    this.showing = false;
  }

  /** Something other than the roll is changing. Its result counts, and its dice are not used again. */
  moveOn() {
    this.carryOn();
    if (this.#form.values.rolls.trim()) this.#form.set(blank(this.#play.dice));
  }

  /** A step that takes no dice. @param {string} text @param {Values} changes @param {"cast" | "swap"} [kind] */
  take(text, changes, kind) {
    this.moveOn();
    if (kind === "swap") this.#swap();
    const after = kind === "cast" ? this.#known(changes) : this.#differing(changes);
    this.#push({ text, before: this.#now(after), after, ...(kind && { kind }) });
    this.#form.set(after);
  }

  /**
   * The user has changed a field. If it says how the bout stands, that is a step too.
   * @param {string} name
   * @param {Values} was every field, before the change
   */
  edited(name, was) {
    if (this.areDice([name])) return this.reopen();
    const { values } = this.#form;
    const changed = Object.keys(values).filter((each) => each === name || values[each] !== was[each]);
    const carried = this.showing ? this.done.at(-1)?.after : {};
    this.carryOn(changed);
    this.moveOn();
    if (!this.#play.state.includes(name) || this.done.every((step) => step.kind === "cast")) return;
    const before = this.#known(only({ ...was, ...carried }, (each) => changed.includes(each)));
    const last = this.done.at(-1);
    // Each keystroke is an edit, but they make one correction.
    const again = last?.kind === "typed" && name in last.after;
    if (again) this.undone++;
    const first = { ...before, ...(again && last.before) };
    this.#push({ text: this.#form.describe(name), before: first, after: this.#now(first), kind: "typed" });
  }

  undo() {
    const step = this.done.at(-1);
    if (!step) return;
    // Whatever was typed over the step's own fields comes back with Redo.
    if (!this.showing) this.#revise(step, { after: this.#now(step.after) });
    this.showing = false;
    this.undone++;
    this.#form.set({ ...step.before, ...blank(this.#play.dice) });
    if (step.kind === "swap") this.#swap();
  }

  redo() {
    const step = this.steps[this.steps.length - this.undone];
    if (!step) return;
    if (step.kind === "swap") this.#swap();
    const asLeft = only(this.#now(step.before), (name) => !this.#play.action.includes(name));
    this.#revise(step, { before: { ...step.before, ...asLeft } });
    this.undone--;
    this.#form.set({ ...step.after, ...blank(this.#play.dice) });
  }

  /** The present creatures and figures, standing as they did before the first step. @returns {Values} */
  opening() {
    const { state, actor, action, once, dice, sides } = this.#play;
    let values = { ...this.#form.values };
    /** How things stood when a creature came in. Earlier steps were about the one before it. @type {Values} */
    let settled = {};
    for (const { before, kind } of this.done.reverse()) {
      if (kind === "cast") settled = { ...only(values, (name) => name in before), ...settled };
      else values = { ...values, ...only(before, (name) => state.includes(name)), ...settled };
      if (kind === "swap") [values, settled] = [swapped(values, sides), swapped(settled, sides)];
    }
    return { ...values, ...blank([...actor, ...action, ...once, ...dice]) };
  }

  /** Undoing it offers the same action again, unless that needs no dice and so would happen at once. */
  #rolled(/** @type {string} */ text, /** @type {Values} */ changes) {
    const { actor, action } = this.#play;
    const picked = { ...this.#now(blank([...actor, ...action])), ...changes };
    const after = { ...this.#differing(changes), ...only(picked, (name) => [...actor, ...action].includes(name)) };
    return { text, before: { ...this.#now(after), ...(!this.#form.values.rolls.trim() && blank(action)) }, after };
  }

  /** @param {Step} step */
  #push(step) {
    this.steps = [...this.done, step];
    this.undone = 0;
  }

  /** @param {Step} step @param {Partial<Step>} changes */
  #revise(step, changes) {
    this.steps = this.steps.map((each) => (each === step ? { ...step, ...changes } : each));
  }

  #swap() {
    this.#form.set(swapped(this.#form.values, this.#play.sides));
  }

  /** What the form now has in these fields. @param {Values} fields */
  #now(fields) {
    return only(this.#form.values, (name) => name in fields);
  }

  /** Without the dice, or any name that isn't a field. @param {Values} changes */
  #known(changes) {
    return only(changes, (name) => name in this.#form.values && !this.areDice([name]));
  }

  /** @param {Values} changes */
  #differing(changes) {
    return only(this.#known(changes), (name) => !this.#form.counts(name, changes[name]));
  }
}
