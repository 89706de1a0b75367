/** Restoring a backup. It adds to what is here, and whatever it replaces goes to the bin. */

import { discard } from "../bin.js";
import { PREFERENCES, prefer } from "../preferences.js";
import { patiently, PREFIX, read, write } from "../storage.js";
import { FORMAT, newId, Shelf } from "../store.js";
import { allRecords, cardsIn, RELEASED_NOTE, titleOf } from "./kinds.js";

/** @typedef {import("../store.js").Saved} Saved */
/** @typedef {import("./file.js").Backup} Backup */
/**
 * Each of the backup's records, by how it compares with this device's.
 * @typedef {{added: Saved[], same: Saved[], newer: Saved[], older: Saved[]}} Plan
 */

/** @param {Backup} backup @returns {Plan} */
export function plan({ items }) {
  /** @type {Plan} */
  const sorted = { added: [], same: [], newer: [], older: [] };
  const arriving = allRecords(items);
  const ids = new Set(arriving.map(({ kind, id }) => `${kind}:${id}`));
  // A twin under another id counts, unless the backup has that one too.
  const twins = new Set(
    allRecords()
      .filter(({ kind, id }) => !ids.has(`${kind}:${id}`))
      .map(contentOf),
  );
  for (const theirs of arriving) {
    const ours = onDevice(theirs);
    const content = contentOf(theirs);
    if (ours.exists ? contentOf(ours) === content : twins.has(content)) sorted.same.push(theirs);
    else if (!ours.exists) sorted.added.push(theirs);
    else if (ours.data && theirs.data && theirs.kind === "card") {
      sorted[missingCards(ours, theirs).length ? "added" : "same"].push(theirs);
    } else sorted[theirs.saved > ours.saved && ours.problem?.reason !== "newer" ? "newer" : "older"].push(theirs);
  }
  return sorted;
}

/**
 * Throws a StoreError, having restored some. Restoring again then takes up the rest.
 * @param {Backup} backup
 * @param {boolean} withOlder whether to add, as copies, those that this device has a later version of
 */
export async function restore(backup, withOlder) {
  const { added, newer, older } = plan(backup);
  await discard(
    newer.map((theirs) => [onDevice(theirs), `${titleOf(onDevice(theirs))}, before a backup was restored`]),
  );
  for (const theirs of [...added, ...newer]) {
    const ours = onDevice(theirs);
    if (!ours.exists) await shelfOf(theirs).place(theirs.id, theirs.items());
    else if (theirs.kind === "card" && ours.data) await addCards(ours, theirs);
  }
  for (const theirs of withOlder ? older.filter(canBeCopied) : []) await shelfOf(theirs).place(newId(), theirs.items());
  for (const [key, text] of Object.entries(backup.items)) {
    const isNote = key.startsWith(PREFIX) && RELEASED_NOTE.test(key.slice(PREFIX.length));
    if (isNote && !read(key)) await patiently(() => write(key, text));
  }
  for (const name of PREFERENCES) {
    const value = backup.items[PREFIX + name];
    if (/^\w{1,12}$/.test(value ?? "") && !read(PREFIX + name)) prefer(name, value);
  }
}

/** @param {Saved} record */
export function canBeCopied({ kind }) {
  return !["card", "settings"].includes(kind);
}

/** @param {Saved} record */
function shelfOf({ kind }) {
  return new Shelf(kind, FORMAT);
}

/** @param {Saved} theirs */
function onDevice(theirs) {
  return shelfOf(theirs).open(theirs.id);
}

/** What was on the screen, and when it was saved, make no difference. @param {Saved} record */
function contentOf(record) {
  try {
    const { screen: _screen, typed: _typed, ...data } = record.data;
    return JSON.stringify([record.kind, data, record.log()]);
  } catch {
    return JSON.stringify(Object.values(record.items()));
  }
}

/** All of My card is one record, so its characters are compared one by one. @param {Saved} ours @param {Saved} theirs */
function missingCards(ours, theirs) {
  const here = new Set(cardsIn(ours.data).map((card) => JSON.stringify(card.character)));
  return cardsIn(theirs.data).filter((card) => !here.has(JSON.stringify(card.character)));
}

/** @param {Saved} ours @param {Saved} theirs */
function addCards(ours, theirs) {
  const [card, ...others] = [...cardsIn(ours.data), ...missingCards(ours, theirs)];
  return patiently(() => ours.save({ ...ours.data, card, others, screen: null, typed: {} }));
}
