/** The fights, parties and encounters on this device, and the files that they come and go as. */

import { keepInBin } from "../bin.js";
import { tableOptions } from "../options.js";
import { isParty, parties } from "../party.js";
import { download, FORMAT, notes, Shelf } from "../store.js";

/** @typedef {import("./session.js").Session} Session */

export const fights = new Shelf("fight", FORMAT);
export const encounters = new Shelf("encounter", FORMAT);

/** The options that a fight is played under: its own if it came with some, or else the table's. @param {any} data */
export function optionsOf(data) {
  return data.options ?? tableOptions();
}

/** What the GM has chosen about the players' view: `backstage` for this fight, and the rest for every fight. @param {any} data */
export function audienceOf(data) {
  return { ...notes.get("audience"), backstage: Boolean(data.backstage) };
}

/** @param {any} data @param {unknown[]} log */
export function exportFight(data, log) {
  const file = { gripbook: "fight", format: FORMAT, id: data.origin, options: optionsOf(data), undone: data.undone };
  if (data.revision) Object.assign(file, { revision: data.revision });
  // One entry a line, so that it can be read.
  const entries = log.map((entry) => JSON.stringify(entry)).join(",\n");
  download(`fight ${data.about?.title ?? ""}`, `${JSON.stringify(file).slice(0, -1)},"log":[\n${entries}\n]}\n`);
}

/** For a record that can't be read. @param {import("../store.js").Saved} record */
export function exportRaw(record) {
  download(`unreadable save ${record.id}`, record.raw());
}

/** Whether these options differ from the table's, so that a fight must keep them. @param {Record<string, string>} options */
export function unusual(options) {
  const sorted = (/** @type {object} */ each) => JSON.stringify(Object.entries(each).sort());
  return sorted(options) !== sorted(tableOptions());
}

/** @returns {import("../party.js").Party[]} */
export function savedParties() {
  return parties
    .list()
    .map((record) => record.data)
    .filter(isParty);
}

/**
 * Keeps a party or an encounter, unless the same one is here already. Throws a StoreError.
 * @param {import("../party.js").Cast} cast
 * @param {() => boolean} replaces asked when another has its name
 */
export async function keepCast(cast, replaces) {
  const shelf = cast.gripbook === "party" ? parties : encounters;
  const named = shelf.list().filter(({ data }) => isParty(data) && data.name === cast.name);
  if (named.some(({ data }) => JSON.stringify(data) === JSON.stringify(cast))) return;
  const record = named.length && replaces() ? named[0] : shelf.open();
  if (record.exists) await keepInBin(record, `${cast.name}, before it was replaced`);
  record.save(cast);
}
