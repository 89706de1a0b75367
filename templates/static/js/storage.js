/**
 * Text by key, kept in this browser. Every write goes to localStorage, which has it before a tab can close. That holds
 * little, so from time to time it is swept into IndexedDB, of which each tab keeps a copy in memory to read from.
 * docs/architecture.md says why no interruption loses anything.
 */

/** Other sites may share this origin. */
export const PREFIX = "gripbook:";
/** Changes with each sweep. Without it, nothing is in IndexedDB. */
const SWEPT = `${PREFIX}swept`;
/** In localStorage, this hides what IndexedDB has under that key. */
const ERASED = "";
/** A record's key has a kind and an id. Notes and preferences stay in localStorage. */
const SWEEPABLE = /^gripbook:(?!note:)[^:]+:/;
/** Copies of screens, which are the first to go when there is no room. */
const SPARE = `${PREFIX}note:screen`;
const SWEEP_ABOVE = 300_000;
const STORE = "saves";

const PROBLEMS = {
  full: "This browser's storage is full, so your latest changes are not saved. Export them, or delete something old.",
  blocked: "This browser is blocking storage, so your changes last only until you leave. Export them to keep them.",
  conflict: "Another tab changed this first, so that version was kept.",
  damaged: "This save is damaged and can't be opened. It has been left as it was, and you can export it.",
  newer: "This was saved by a newer version of Gripbook. It has been left as it was: reload to update, or export it.",
};

/** Its message is written for the user. */
export class StoreError extends Error {
  /** @param {keyof typeof PROBLEMS} reason */
  constructor(reason) {
    super(PROBLEMS[reason]);
    this.reason = reason;
  }
}

/** What IndexedDB has, and the last that was seen of each key in localStorage. @type {Map<string, string>} */
let known = new Map();
/** The sweep that `known` has caught up with. @type {string | null} */
let knownSweep = null;
/** @type {Promise<boolean> | undefined} */
let opening;
let unreachable = false;
/** @type {Promise<void> | null} */
let sweeping = null;
let writtenSinceCheck = 0;
const changes = new EventTarget();

/** Await this before reading or writing. False means that some saves are there, but the browser won't give them up. */
export function openStorage() {
  opening ??= load().then(async () => {
    await makeRoom();
    return !unreachable;
  });
  return opening;
}

/** @param {string} key */
export function read(key) {
  const text = local(key);
  if (text !== null && SWEEPABLE.test(key)) known.set(key, text);
  return (text ?? known.get(key)) || null;
}

/** Throws a StoreError. @param {string} key @param {string} text */
export function write(key, text) {
  // A save that can't be seen must not be written over.
  if (unreachable) throw new StoreError("blocked");
  try {
    localStorage.setItem(key, text);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "QuotaExceededError")) throw new StoreError("blocked");
    const spare = localKeys().filter((each) => each.startsWith(SPARE));
    for (const each of spare) localStorage.removeItem(each);
    if (spare.length) return write(key, text);
    sweep();
    throw new StoreError("full");
  }
  if (!SWEEPABLE.test(key)) return;
  known.set(key, text);
  writtenSinceCheck += text.length;
  if (writtenSinceCheck < SWEEP_ABOVE) return;
  writtenSinceCheck = 0;
  setTimeout(makeRoom, 1000);
}

/** Throws a StoreError only if there is no room even to say so. @param {string} key */
export function erase(key) {
  if (read(key) === null) return;
  if (SWEEPABLE.test(key)) write(key, ERASED);
  else localStorage.removeItem(key);
}

/** The rest of each key that starts with `prefix`. @param {string} prefix */
export function keysUnder(prefix) {
  const keys = new Set([...localKeys(), ...known.keys()].filter((key) => key.startsWith(prefix)));
  return [...keys].filter(read).map((key) => key.slice(prefix.length));
}

/**
 * For one of many writes in a row, which together may be more than localStorage holds.
 * @template T
 * @param {() => T} save
 */
export async function patiently(save) {
  try {
    return save();
  } catch (error) {
    if (!(error instanceof StoreError && error.reason === "full")) throw error;
    await sweep();
    return save();
  }
}

/** Between the writes of a long run, this keeps room in localStorage for other tabs, and lets the page be drawn. */
export async function makeRoom() {
  if (isCrowded()) await sweep();
}

/**
 * Calls back with each key that another tab writes or erases, or with null if any might have changed.
 * @param {(key: string | null) => void} changed
 * @param {AbortSignal} signal
 */
export function watchStorage(changed, signal) {
  changes.addEventListener("change", (event) => changed(/** @type {CustomEvent} */ (event).detail), { signal });
}

/** @param {string | null} key */
function announce(key) {
  changes.dispatchEvent(new CustomEvent("change", { detail: key }));
}

/** @template T @param {(database: import("./vendor/idb.js").Database) => Promise<T>} use */
async function inDatabase(use) {
  const { openDB } = await import("./vendor/idb.js");
  const database = await openDB("gripbook", 1, { upgrade: (made) => made.createObjectStore(STORE) });
  return use(database).finally(() => database.close());
}

async function load() {
  try {
    for (let wanted = local(SWEPT); wanted !== knownSweep; wanted = local(SWEPT)) {
      const [keys, texts] = await inDatabase((database) => {
        const { store } = database.transaction(STORE, "readonly");
        return Promise.all([store.getAllKeys(), store.getAll()]);
      });
      known = new Map(keys.map((key, place) => [key, texts[place]]));
      knownSweep = wanted;
    }
    unreachable = false;
  } catch {
    unreachable = true;
  }
}

/** If IndexedDB refuses, everything stays where it is. */
function sweep() {
  sweeping ??= inDatabase(moveInto)
    .catch(() => {})
    .finally(() => {
      sweeping = null;
    });
  return sweeping;
}

/** @param {import("./vendor/idb.js").Database} database */
async function moveInto(database) {
  const { store, done } = database.transaction(STORE, "readwrite", { durability: "strict" });
  // Once this is answered, no other tab is sweeping, so nothing older can land on top of what is read now.
  await store.count(SWEPT);
  const moved = sweepable();
  await Promise.all([
    ...moved.map(([key, text]) => (text === ERASED ? store.delete(key) : store.put(text, key))),
    done,
  ]);
  const caughtUp = knownSweep === local(SWEPT);
  const mark = String(Math.random()).slice(2, 10);
  localStorage.setItem(SWEPT, mark);
  if (caughtUp) knownSweep = mark;
  for (const [key, text] of moved.filter(([key, text]) => local(key) === text)) {
    known.set(key, text);
    localStorage.removeItem(key);
  }
  await load();
}

/** @returns {[string, string][]} */
function sweepable() {
  return localKeys()
    .filter((key) => SWEEPABLE.test(key))
    .map((key) => [key, local(key) ?? ERASED]);
}

function isCrowded() {
  return sweepable().reduce((size, [key, text]) => size + key.length + text.length, 0) > SWEEP_ABOVE;
}

// Where storage is blocked, merely naming `localStorage` throws. It then reads as empty and refuses writes.

/** @param {string} key */
function local(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function localKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

addEventListener("storage", ({ key, oldValue, newValue }) => {
  if (key === null) {
    known.clear();
    knownSweep = null;
  } else if (key === SWEPT && oldValue === knownSweep) knownSweep = newValue;
  else if (SWEEPABLE.test(key)) known.set(key, newValue ?? oldValue ?? ERASED);
  // Only a sweep removes a record's key, and that changes nothing.
  if (key === null || newValue !== null) announce(key);
});

// A tab that was asleep may have missed a sweep.
for (const waking of ["pageshow", "visibilitychange"]) {
  addEventListener(waking, () => opening && local(SWEPT) !== knownSweep && load().then(() => announce(null)));
}
