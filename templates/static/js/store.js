/**
 * Records kept in this browser. Saving is synchronous, so whatever was saved survives a reload straight after it.
 * A record that is damaged, comes from a newer version or was changed by another tab is never overwritten.
 */

/** Of everything that holds a creature. docs/fight-files.md describes each format. */
export const FORMAT = 2;
/** Other sites may share this origin. */
const PREFIX = "gripbook:";
/** A log is stored in pages of so many entries, so that a save writes only the last of them. */
const PAGE = 25;

const PROBLEMS = {
  full: "This browser's storage is full, so your latest changes are not saved. Export them, or delete something old.",
  blocked: "This browser is blocking storage, so your changes last only until you leave. Export them to keep them.",
  conflict: "Another tab changed this first, so that version was kept.",
  damaged: "This save is damaged and can't be opened. It has been left as it was, and you can export it.",
  newer: "This was saved by a newer version of Gripbook. It has been left as it was: reload to update, or export it.",
};

/** @typedef {keyof typeof PROBLEMS} Reason */
/** @typedef {{format: number, revision: string, saved: number, data: any, pages: string[], tail: object[]}} Head */

/** Its message is written for the user. */
export class StoreError extends Error {
  /** @param {Reason} reason */
  constructor(reason) {
    super(PROBLEMS[reason]);
    this.reason = reason;
  }
}

/** All the records of one kind. */
export class Shelf {
  /**
   * @param {string} kind such as "party"
   * @param {number} format the version that this code writes, and the newest that it reads
   */
  constructor(kind, format) {
    this.prefix = `${PREFIX}${kind}:`;
    this.format = format;
  }

  /** The record, whether or not it exists yet. @param {string} id any text without a colon */
  open(id = newId()) {
    return new Saved(this.prefix + id, id, this.format);
  }

  /** Every record, the most recently saved first. Those with a `problem` are listed too. */
  list() {
    return keysUnder(this.prefix)
      .filter((id) => !id.includes(":"))
      .map((id) => this.open(id))
      .sort((a, b) => b.saved - a.saved);
  }

  /**
   * Calls back when another tab saves or removes a record. The id is null when storage was cleared.
   * @param {(id: string | null) => void} changed
   * @param {AbortSignal} signal
   */
  watch(changed, signal) {
    /** @param {StorageEvent} event */
    const heard = ({ key }) => {
      if (key === null) changed(null);
      else if (key.startsWith(this.prefix) && !key.includes(":", this.prefix.length)) {
        changed(key.slice(this.prefix.length));
      }
    };
    addEventListener("storage", heard, { signal });
  }
}

/** One record as it was when opened: its `data`, and perhaps a log that grows. */
export class Saved {
  /** Null until first saved, or when there is a `problem`. @type {any} */
  data = null;
  /** When it was last saved, in milliseconds. */
  saved = 0;
  /** Changes with every save. */
  revision = "";
  /** Why it can't be read. @type {StoreError | null} */
  problem = null;

  #key;
  #format;
  /** The stored text, to tell whether another tab has saved since. @type {string | null} */
  #text = null;
  /** @type {{name: string, last?: object}[]} */
  #pages = [];
  /** @type {object[]} */
  #tail = [];

  /**
   * @param {string} key
   * @param {string} id
   * @param {number} format
   */
  constructor(key, id, format) {
    this.id = id;
    this.#key = key;
    this.#format = format;
    this.#text = read(key);
    if (this.#text === null) return;
    const head = parsed(this.#text);
    if (head?.format > format) this.problem = new StoreError("newer");
    else if (!isHead(head)) this.problem = new StoreError("damaged");
    else
      this.#take(
        head,
        head.pages.map((name) => ({ name })),
      );
  }

  get exists() {
    return this.#text !== null;
  }

  /** Whether another tab has saved or removed this since it was opened. Open it again to catch up. */
  get stale() {
    return read(this.#key) !== this.#text;
  }

  /** Reads the whole log. Throws a StoreError if any of it is damaged. @returns {any[]} */
  log() {
    const pages = this.#pages.map((page) => {
      const entries = parsed(read(`${this.#key}:${page.name}`));
      if (!Array.isArray(entries) || entries.length !== PAGE) throw this.refuse("damaged");
      page.last = entries.at(-1);
      return entries;
    });
    return pages.flat().concat(this.#tail);
  }

  /**
   * Saves, or throws a StoreError and leaves what was stored as it was.
   * @param {any} data
   * @param {object[]} log what `log()` gave, perhaps cut short and added to; never change an entry in place
   */
  save(data, log = []) {
    if (this.problem) throw this.problem;
    if (this.stale) throw new StoreError("conflict");
    const revision = newId();
    const whole = Math.floor(log.length / PAGE);
    const pages = this.#pages.filter((page, index) => index < whole && page.last === log[(index + 1) * PAGE - 1]);
    const dropped = this.#pages.slice(pages.length);
    const kept = pages.length;
    try {
      // New pages take new names and the head goes last, so a failure part way harms nothing.
      for (let index = kept; index < whole; index++) {
        const entries = log.slice(index * PAGE, (index + 1) * PAGE);
        pages.push({ name: `${revision}-${index}`, last: entries.at(-1) });
        write(`${this.#key}:${revision}-${index}`, JSON.stringify(entries));
      }
      const names = pages.map((page) => page.name);
      const tail = log.slice(whole * PAGE);
      const head = { format: this.#format, revision, saved: Date.now(), data, pages: names, tail };
      const text = JSON.stringify(head);
      write(this.#key, text);
      this.#text = text;
      this.#take(head, pages);
    } catch (error) {
      for (const page of pages.slice(kept)) erase(`${this.#key}:${page.name}`);
      throw error;
    }
    for (const page of dropped) erase(`${this.#key}:${page.name}`);
    askToPersist();
  }

  /** Protects a record whose contents its reader could not accept. @param {"damaged" | "newer"} reason */
  refuse(reason) {
    this.problem = new StoreError(reason);
    return this.problem;
  }

  remove() {
    erase(this.#key);
    for (const name of keysUnder(`${this.#key}:`)) erase(`${this.#key}:${name}`);
    this.data = this.#text = this.problem = null;
    this.#pages = [];
    this.#tail = [];
  }

  /** Everything stored for this record, unread, so that one with a `problem` can still be exported. */
  raw() {
    const keys = [this.#key, ...keysUnder(`${this.#key}:`).map((name) => `${this.#key}:${name}`)];
    return JSON.stringify(Object.fromEntries(keys.map((key) => [key, read(key)])), null, 1);
  }

  /**
   * @param {Head} head
   * @param {{name: string, last?: object}[]} pages
   */
  #take(head, pages) {
    this.data = head.data;
    this.saved = head.saved;
    this.revision = head.revision;
    this.#pages = pages;
    this.#tail = head.tail;
  }
}

/** Small things that are worth remembering but can be lost, such as which fight was open. Never throws. */
export const notes = {
  /** @param {string} name @returns {any} */
  get: (name) => parsed(read(`${PREFIX}note:${name}`)),
  /** @param {string} name @param {any} value null forgets it */
  set(name, value) {
    const key = `${PREFIX}note:${name}`;
    try {
      if (value === null) erase(key);
      else write(key, JSON.stringify(value));
    } catch {
      erase(key);
    }
  },
};

/**
 * Offers text as a file to save.
 * @param {string} title users' text; only its letters and digits reach the file's name
 * @param {string} text
 */
export function download(title, text, extension = "json") {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["gripbook"];
  const link = document.createElement("a");
  link.download = `${[...words.join("-")].slice(0, 60).join("")}.${extension}`;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function newId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 36).toString(36)).join("");
}

let askedToPersist = false;

/** Without this, a browser short of space may clear the site's storage. */
function askToPersist() {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {any} head @returns {head is Head} */
function isHead(head) {
  return (
    Number.isInteger(head?.format) &&
    typeof head.revision === "string" &&
    Number.isFinite(head.saved) &&
    head.data != null &&
    Array.isArray(head.pages) &&
    Array.isArray(head.tail)
  );
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

// Where storage is blocked, merely naming `localStorage` throws. It then reads as empty and refuses writes.

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} text */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
  } catch (error) {
    throw new StoreError(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");
  }
}

/** @param {string} key */
function erase(key) {
  if (read(key) !== null) localStorage.removeItem(key);
}

/** The rest of each key that starts with `prefix`. @param {string} prefix */
function keysUnder(prefix) {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  } catch {
    return [];
  }
}
