/**
 * The creatures imported on this device. Each is saved with its row for the bestiary's index,
 * so lists, pickers and fights can use it without Python.
 */

import { shelf as collections, isMonster, myCollections } from "./collections.js";
import { FORMAT, Shelf } from "./store.js";

/** A record holds `{creature, row}`. The creature is what was read; the row can always be worked out again from it. */
export const shelf = new Shelf("monster", FORMAT);

const changes = new EventTarget();

/** Those that can be read, in order of name, with those of every collection. @returns {{key: string, row: any}[]} */
export function myMonsters() {
  const single = shelf
    .list()
    .filter(isWhole)
    .map((record) => ({ key: record.id, monster: record.data, collection: null }));
  const collected = myCollections().flatMap(({ items, name }) => items.map((item) => ({ ...item, collection: name })));
  return [...single, ...collected]
    .map(({ key, monster: { row, creature }, collection }) => ({ key, row: { ...row, creature, collection } }))
    .sort((a, b) => a.row.name.localeCompare(b.row.name));
}

/** @param {import("./store.js").Saved} record */
export function isWhole(record) {
  return isMonster(record.data);
}

/**
 * Calls back when they change, in this tab or another. Saving hundreds at once is one change.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onMyMonsters(listener, signal) {
  let timer = 0;
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || listener(), 50);
  };
  shelf.watch(soon, signal);
  collections.watch(soon, signal);
  changes.addEventListener("change", soon, { signal });
}

/** Browsers tell only the other tabs about a save. */
export function announceChange() {
  changes.dispatchEvent(new Event("change"));
}
