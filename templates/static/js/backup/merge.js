/** Restoring a backup. It adds to what is here, and whatever it replaces goes to the bin. */

import { discard, keepInBin } from "../bin.js";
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
  const unmatched = allRecords().filter(({ kind, id }) => !ids.has(`${kind}:${id}`));
  const twins = new Set(unmatched.map(contentOf));
  for (const theirs of arriving) {
    const ours = onDevice(theirs);
    if (!ours.exists) sorted[twins.has(contentOf(theirs)) ? "same" : "added"].push(theirs);
    else if (isCards(theirs) && ours.data) {
      for (const card of cardsIn(theirs.data))
        sorted[fateOf(card, ours, theirs)].push(shelfOf(theirs).holding({ card }));
    } else if (contentOf(ours) === contentOf(theirs)) sorted.same.push(theirs);
    else sorted[isLater(theirs, ours) ? "newer" : "older"].push(theirs);
  }
  return sorted;
}

/** Merely opening a fight's menu saves it, so its count of changes goes before the time. @param {Saved} theirs @param {Saved} ours */
function isLater(theirs, ours) {
  const lead = (theirs.data?.revision ?? 0) - (ours.data?.revision ?? 0);
  return ours.problem?.reason !== "newer" && (lead || theirs.saved - ours.saved) > 0;
}

/**
 * Throws a StoreError, having restored some. Restoring again then takes up the rest.
 * @param {Backup} backup
 * @param {boolean} withOlder whether to add, as copies, those that this device has a later version of
 */
export async function restore(backup, withOlder) {
  const { added, newer, older } = plan(backup);
  const cards = allRecords(backup.items).filter((theirs) => isCards(theirs) && onDevice(theirs).data);
  const whole = (/** @type {Saved} */ record) => !(cards.length && isCards(record));
  const replaced = newer.filter(whole).map(onDevice);
  await discard(replaced.map((ours) => [ours, `${titleOf(ours)}, before a backup was restored`]));
  for (const theirs of cards) await mergeCards(onDevice(theirs), theirs);
  for (const theirs of [...added, ...newer].filter(whole)) {
    if (!onDevice(theirs).exists) await shelfOf(theirs).place(theirs.id, theirs.items());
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
    const { screen: _screen, typed: _typed, revision: _revision, ...data } = record.data;
    return JSON.stringify([record.kind, data, record.log()]);
  } catch {
    return JSON.stringify(Object.values(record.items()));
  }
}

/** All of My card is one record, so its characters are compared one by one. @param {Saved} record */
function isCards({ kind, data }) {
  return kind === "card" && Boolean(data);
}

/** The place of this device's card for the same character, or -1. @param {any} card @param {Saved} ours */
function placeOf(card, ours) {
  const here = cardsIn(ours.data);
  const exact = here.findIndex((each) => JSON.stringify(each) === JSON.stringify(card));
  const { id, name } = card.character ?? {};
  return exact >= 0 ? exact : here.findIndex(({ character }) => (id ? character?.id === id : character?.name === name));
}

/** @param {any} card @param {Saved} ours @param {Saved} theirs @returns {keyof Plan} */
function fateOf(card, ours, theirs) {
  const own = cardsIn(ours.data)[placeOf(card, ours)];
  if (!own) return "added";
  return JSON.stringify(own) === JSON.stringify(card) ? "same" : isLater(theirs, ours) ? "newer" : "older";
}

/** @param {Saved} ours @param {Saved} theirs */
async function mergeCards(ours, theirs) {
  const having = (/** @type {string} */ fate) =>
    cardsIn(theirs.data).filter((card) => fateOf(card, ours, theirs) === fate);
  const [merged, newer, added] = [cardsIn(ours.data), having("newer"), having("added")];
  if (!newer.length && !added.length) return;
  if (newer.length) await keepInBin(ours, "My card, before a backup was restored");
  for (const card of newer) merged[placeOf(card, ours)] = card;
  const [card, ...others] = [...merged, ...added];
  // Its Undo goes too, since that would take the restored characters away again.
  await patiently(() => ours.save({ ...ours.data, card, others, screen: null, typed: {} }));
}
