/** Reading saved bouts: from the store, from a file, and from the note that the first release kept. */

import { bouts } from "../bouts.js";
import { download, FORMAT, notes, StoreError } from "../store.js";
import { areValues, only, swapped } from "./values.js";

/** @typedef {import("./form.js").Values} Values */
/** @typedef {import("./log.js").Step} Step */
/** @typedef {import("../store.js").Saved} Saved */
/**
 * docs/bouts.md says what each key means.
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

/** @param {Contents} contents */
export function exportBout({ data, log }) {
  download(data.title, JSON.stringify({ gripbook: "bout", format: FORMAT, data, log }));
}

/** Saves an exported bout as a new one. Throws an Error with a message for the user. @param {string} text @param {string} tool */
export function importBout(text, tool) {
  /** @type {any} */
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    file = null;
  }
  if (file?.gripbook !== "bout") throw new Error("That file isn't a bout exported from Gripbook.");
  if (file.format > FORMAT) throw new Error("That bout is from a newer version of Gripbook. Reload to update.");
  if (!Array.isArray(file.log) || !isBout(file)) throw new Error("That file is damaged, so it wasn't opened.");
  if (file.data.tool !== tool) throw new Error("That bout is from another calculator. Open it there.");
  const record = bouts.open();
  record.save(file.data, file.log);
  return record;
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
  try {
    bouts.open().save(data, log);
  } catch (error) {
    if (error instanceof StoreError) return { data, log };
    throw error;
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
