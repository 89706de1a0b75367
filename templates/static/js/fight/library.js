/** The fights, parties and encounters on this device, and the files that they come and go as. */

import { tableOptions } from "../options.js";
import { isParty, parties } from "../party.js";
import { download, FORMAT, Shelf } from "../store.js";

/** @typedef {import("./session.js").Session} Session */

/** Python states the same limit, but a larger file isn't worth reading to be told so. */
const LARGEST_FILE = 10_000_000;

export const fights = new Shelf("fight", FORMAT);
export const encounters = new Shelf("encounter", FORMAT);

/** The options that a fight is played under: its own if it came with some, or else the table's. @param {any} data */
export function optionsOf(data) {
  return data.options ?? tableOptions();
}

/** @param {any} data @param {unknown[]} log */
export function exportFight(data, log) {
  const file = { gripbook: "fight", format: FORMAT, id: data.origin, options: optionsOf(data), undone: data.undone };
  // One entry a line, so that it can be read.
  const entries = log.map((entry) => JSON.stringify(entry)).join(",\n");
  download(`fight ${data.about?.title ?? ""}`, `${JSON.stringify(file).slice(0, -1)},"log":[\n${entries}\n]}\n`);
}

/** For a record that can't be read. @param {import("../store.js").Saved} record */
export function exportRaw(record) {
  download(`unreadable save ${record.id}`, record.raw());
}

/** A stored fight that already holds all that this one does, perhaps with more played since. @param {any} fight */
export function findCopy(fight) {
  // A log that was begun in format 1 writes its creatures another way, so they are compared by id alone.
  const text = (/** @type {unknown[]} */ log) =>
    JSON.stringify(log, (_, value) =>
      ["figures", "creature"].includes(value?.[0]) && value[2]?.name ? value[1] : value,
    );
  const wanted = text(fight.log);
  return fights.list().find((record) => {
    if (record.data?.origin !== fight.id) return false;
    try {
      return text(record.log().slice(0, fight.log.length)) === wanted;
    } catch {
      return false;
    }
  });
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
export function keepCast(cast, replaces) {
  const shelf = cast.gripbook === "party" ? parties : encounters;
  const named = shelf.list().filter(({ data }) => isParty(data) && data.name === cast.name);
  if (named.some(({ data }) => JSON.stringify(data) === JSON.stringify(cast))) return;
  (named.length && replaces() ? named[0] : shelf.open()).save(cast);
}

/** Throws an Error with a message for the user. @param {File} file */
export async function textOf(file) {
  if (file.size > LARGEST_FILE) throw new Error("This file is larger than 10 MB, which no fight is.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("This isn't a text file in UTF-8, so it wasn't exported from Gripbook.");
  }
}
