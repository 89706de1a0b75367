/** Deleted and replaced records wait here for a while, so that they can be brought back. */

import { toast } from "./page.js";
import { patiently } from "./storage.js";
import { FORMAT, newId, Shelf, StoreError, tidyUnfinished } from "./store.js";

/** @typedef {import("./store.js").Saved} Saved */

export const DAYS_KEPT = 30;
const DAY_MS = 86_400_000;

/**
 * A record holds `{kind, id, title, batch, items}`. Those that were deleted together share a `batch`.
 * `items` has the deleted record's head. Its pages become this one's, because together they may be too large to write.
 */
export const bin = new Shelf("bin", FORMAT);

/** Puts a copy in the bin. Throws a StoreError. @param {Saved} record @param {string} title */
export async function keepInBin(record, title, batch = newId()) {
  const { kind, id } = record;
  const [head, ...pages] = Object.entries(record.items());
  // Another tab has deleted it.
  if (!head) return;
  const entry = bin.holding(
    { kind, id, title, batch, items: Object.fromEntries([head]) },
    [],
    Object.fromEntries(pages),
  );
  await bin.place(entry.id, entry.items());
}

/**
 * Deletes them, by way of the bin if there is room there.
 * @param {[Saved, string][]} titled each record with what to call it
 * @returns {Promise<string>} their batch
 */
export async function discard(titled) {
  const batch = newId();
  let forGood = false;
  emptyOld();
  for (const [record, title] of titled.filter(([each]) => each.exists)) {
    try {
      if (!forGood) await keepInBin(record, title, batch);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      forGood = confirm(`There is no room to keep “${title}” where it could be brought back. Delete it for good?`);
      if (!forGood) break;
    }
    await patiently(() => record.remove());
  }
  return batch;
}

/**
 * A character who is removed from a party or from My card goes to the bin as a party of one.
 * @param {import("./party.js").Party} was
 * @param {Record<string, any>[]} members who are in it now
 */
export function keepLeavers(was, members) {
  if (members.length >= was.members.length) return;
  const missing = (/** @type {(member: any) => string} */ mark) => {
    const staying = new Set(members.map(mark));
    return was.members.filter((member) => !staying.has(mark(member)));
  };
  // One who leaves a namesake behind is known by the whole sheet.
  const byName = missing((member) => member.name);
  for (const member of byName.length ? byName : missing((each) => JSON.stringify(each))) {
    const data = { ...was, name: member.name, game: member.system ?? was.game, members: [member] };
    // The removal itself has been saved, and must not be held up by this.
    keepInBin(new Shelf("party", FORMAT).holding(data), member.name).catch(() => {});
  }
}

/** The latest first. @returns {Saved[][]} */
export function batches() {
  emptyOld();
  /** @type {Map<string, Saved[]>} */
  const found = new Map();
  for (const entry of bin.list().filter(({ data }) => data?.items)) {
    if (!found.has(entry.data.batch)) found.set(entry.data.batch, []);
    found.get(entry.data.batch)?.push(entry);
  }
  return [...found.values()];
}

/** One whose place has been taken comes back beside what took it. Throws a StoreError. @param {string} batch */
export async function bringBack(batch) {
  for (const entry of batches().find(([{ data }]) => data.batch === batch) ?? []) {
    const { kind, id, title, items } = entry.data;
    const shelf = new Shelf(kind, FORMAT);
    const there = shelf.open(id);
    // There is one card record and one of options, so those change places.
    const swaps = there.exists && ["card", "settings"].includes(kind);
    if (swaps) await discard([[there, title]]);
    const [, ...pages] = Object.entries(entry.items());
    await shelf.place(there.exists ? newId() : id, { ...items, ...Object.fromEntries(pages) });
    await patiently(() => entry.remove());
  }
}

/** The action for a toast that tells of a deletion. @param {string} batch @param {() => void} done */
export function undoing(batch, done) {
  const failed = (/** @type {unknown} */ error) => {
    if (!(error instanceof StoreError)) throw error;
    toast(error.message, { label: "Try again", run });
  };
  const run = () => void bringBack(batch).catch(failed).finally(done);
  return { label: "Undo", run };
}

/** @param {Saved} entry */
export function daysLeft(entry) {
  return Math.ceil(DAYS_KEPT - (Date.now() - entry.saved) / DAY_MS);
}

function emptyOld() {
  tidyUnfinished();
  for (const entry of bin.list()) if (!entry.problem && daysLeft(entry) <= 0) entry.remove();
}
