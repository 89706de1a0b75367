/** The records that bouts are saved in, and the note that the first release kept one in. */

import { bouts } from "../bouts.js";
import { download, notes, StoreError, unsaved } from "../store.js";
import { areValues, only, swapped } from "./values.js";

/** @typedef {import("./form.js").Values} Values */
/** @typedef {import("./log.js").Step} Step */
/** @typedef {import("../store.js").Saved} Saved */
/**
 * docs/file-formats.md says what each key means.
 * @typedef {object} BoutData
 * @property {string} tool
 * @property {string} title
 * @property {Values} values
 * @property {Values} inputs
 * @property {number} undone
 * @property {boolean} showing
 * @property {boolean} playing
 * @property {string} last
 * @property {"own" | "link" | "aside"} source
 * @property {string} [character]
 */
/** @typedef {{data: BoutData, log: Step[]}} Contents */

/** The latest first. @param {string} tool */
export function boutsOf(tool) {
  return bouts.list().filter(({ data }) => data?.tool === tool && isBout({ data, log: null }));
}

/** Throws a StoreError if it can't be read. @param {Saved} record @returns {Contents} */
export function contentsOf(record) {
  if (record.problem) throw record.problem;
  const contents = { data: record.data, log: record.log() };
  if (!isBout(contents)) throw record.refuse("damaged");
  return contents;
}

/** As a backup of this bout alone, since storage doesn't have it. @param {Contents} contents */
export function exportBout({ data, log }) {
  download(data.title, bouts.holding(data, log).raw());
}

/** Nothing more will be saved to it, so leaving the page need not ask about it. @param {Saved} record */
export function giveUp(record) {
  unsaved.delete(bouts.prefix + record.id);
}

/**
 * Moves the first release's note into a bout. The note goes only once the bout is saved.
 * @param {string} tool
 * @param {string} title
 * @param {import("./log.js").Play} play
 * @returns {Contents | null} the bout, if storage refused it
 */
export function upgradeNote(tool, title, play) {
  const name = `calculator:${tool}`;
  const { inputs, values, steps, character } = notes.get(name) ?? {};
  const whole = Array.isArray(steps) && steps.every((step) => typeof step?.text === "string" && areValues(step.before));
  if (!whole || !areValues(inputs) || !areValues(values)) return null;
  const log = steps.map((step, index) => upgradedStep(step, steps[index + 1]?.before ?? values, play));
  const standing = { undone: 0, showing: false, playing: log.length > 0, last: log.at(-1)?.text ?? "" };
  /** @type {BoutData} */
  const data = { tool, title, values, inputs, ...standing, source: "own", character };
  const record = bouts.open();
  try {
    record.save(data, log);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    giveUp(record);
    return { data, log };
  }
  notes.set(name, null);
  return null;
}

/**
 * The note has the whole form before each step, so any figure typed between two is told apart here.
 * @param {{text: string, before: Values}} step
 * @param {Values} next
 * @param {import("./log.js").Play} play
 * @returns {Step}
 */
function upgradedStep({ text, before: form }, next, { state, actor, action, sides }) {
  const swap = Object.keys(sides).length > 0 && text.includes(" goes for ");
  const start = swap ? swapped(form, sides) : form;
  const before = only(start, (name) =>
    state.includes(name) ? start[name] !== next[name] : [...actor, ...action].includes(name),
  );
  return { text, before, after: only(next, (name) => name in before), ...(swap && { kind: "swap" }) };
}

/** @param {{data: any, log: any[] | null}} contents with no log, only the data is checked */
function isBout({ data, log }) {
  const isStep = (/** @type {any} */ step) =>
    typeof step?.text === "string" && areValues(step.before) && areValues(step.after);
  return (
    [data?.tool, data?.title, data?.last].every((text) => typeof text === "string") &&
    areValues(data.values) &&
    areValues(data.inputs) &&
    Number.isInteger(data.undone) &&
    data.undone >= 0 &&
    (!log || (data.undone <= log.length && log.every(isStep)))
  );
}
