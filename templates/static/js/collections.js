/** A folder or a zip that was imported is one record, so it is saved, replaced, deleted and backed up whole. */

import { FORMAT, Shelf, StoreError } from "./store.js";

/** @typedef {import("./importer/list.js").Monster} Monster */
/** @typedef {{key: string, monster: Monster | null}} Entry */

/**
 * A record holds `{name, summary, problems, skipped}`. Its log has an entry for each monster as it was read, and then
 * the GM's corrections: a later entry takes the place of one with the same key, and one with no monster deletes it.
 */
export const shelf = new Shelf("collection", FORMAT);

/** Reading thousands of monsters is slow enough to do only when they change. @type {Map<string, Collection>} */
let opened = new Map();

/** In order of name. Those whose records have a `problem` are empty. */
export function myCollections() {
  const current = (/** @type {import("./store.js").Saved} */ record) => {
    const known = opened.get(record.id);
    return known && !known.record.stale && !known.record.problem ? known : new Collection(record);
  };
  opened = new Map(shelf.list().map((record) => [record.id, current(record)]));
  return [...opened.values()].sort((one, other) => one.name.localeCompare(other.name));
}

export class Collection {
  /** @type {Entry[]} */
  log = [];

  /** @param {import("./store.js").Saved} record */
  constructor(record) {
    this.record = record;
    try {
      this.log = record.log();
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
    }
    if (record.data && !this.log.every(isSound)) record.refuse("damaged");
    if (record.problem) this.log = [];
  }

  get name() {
    return String(this.record.data?.name ?? "");
  }

  /** Each key begins with the collection's id, so that no other monster on the device has it. */
  get items() {
    const latest = new Map(this.log.map(({ key, monster }) => [key, monster]));
    return [...latest].flatMap(([key, monster]) => (monster ? [{ key: `${this.record.id}-${key}`, monster }] : []));
  }

  /** Throws a StoreError. @param {string} itemKey @param {Monster | null} monster null deletes it */
  correct(itemKey, monster) {
    const key = itemKey.slice(this.record.id.length + 1);
    const last = this.log.length - 1;
    // Each letter that is typed is a correction, and only the last of them is worth keeping.
    const again = this.log[last]?.key === key && this.log.findIndex((entry) => entry.key === key) < last;
    const log = [...this.log.slice(0, again ? last : undefined), { key, monster }];
    this.record.save(this.record.data, log);
    this.log = log;
  }

  /** Throws a StoreError. @param {string} name */
  rename(name) {
    this.record.save({ ...this.record.data, name }, this.log);
  }

  /** The log for a new reading of this collection. A monster that reads as it did keeps its corrections. @param {Entry[]} entries */
  withCorrections(entries) {
    const text = (/** @type {Entry | undefined} */ entry) => JSON.stringify(entry?.monster?.creature);
    const read = new Map(entries.map((entry) => [entry.key, entry]));
    /** @type {Map<string, Entry>} */
    const first = new Map();
    const corrections = this.log.filter((entry) => {
      if (first.has(entry.key)) return text(first.get(entry.key)) === text(read.get(entry.key));
      first.set(entry.key, entry);
      return false;
    });
    return [...entries, ...corrections];
  }
}

/** @param {any} entry */
function isSound(entry) {
  return typeof entry?.key === "string" && (entry.monster === null || isMonster(entry.monster));
}

/** @param {any} data */
export function isMonster(data) {
  return typeof data?.row?.name === "string" && typeof data.creature?.name === "string";
}
