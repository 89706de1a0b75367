/**
 * Records kept in this browser. Saving is synchronous, so whatever was saved survives a reload straight after it.
 * A record that is damaged, comes from a newer version or was changed by another tab is never overwritten.
 */

import { erase, keysUnder, makeRoom, patiently, PREFIX, read, StoreError, watchStorage, write } from "./storage.js";

export { StoreError };

/** Of everything that holds a creature. docs/file-formats.md describes each format. */
export const FORMAT = 2;
/** A log is stored in pages of so many entries, so that a save writes only the last of them. */
const PAGE = 25;
/** Begins the name of a note that a record's pages are being written. An old one was left by a tab that closed. */
const WRITING = "writing-";
const LONGEST_WRITE_MS = 86_400_000;
/** What the browser puts for bytes that aren't UTF-8. A backup spells out any of its own, so that the two can be told apart. */
export const UNDECODED = "\ufffd";

/** @typedef {{format: number, revision: string, saved: number, data: any, pages: string[], tail: object[]}} Head */
/** @typedef {Record<string, string>} Items stored text by key, as a backup or the bin has it */

/** The keys of the records whose last save was refused for want of storage. @type {Set<string>} */
export const unsaved = new Set();

/** All the records of one kind. */
export class Shelf {
  /**
   * @param {string} kind such as "party"
   * @param {number} format the version that this code writes, and the newest that it reads
   */
  constructor(kind, format) {
    this.kind = kind;
    this.prefix = `${PREFIX}${kind}:`;
    this.format = format;
  }

  /**
   * The record, whether or not it exists yet.
   * @param {string} id any text without a colon
   * @param {Items} [items] to read it from these, and not from this device
   */
  open(id = newId(), items) {
    return new Saved(this, id, items);
  }

  /**
   * A record that isn't stored anywhere.
   * @param {any} data
   * @param {object[]} log
   * @param {Items} carried the pages of another record, which this one keeps unread
   */
  holding(data, log = [], carried = {}) {
    const id = newId();
    const key = this.prefix + id;
    const pages = Object.keys(carried).map(pageName);
    const head = { format: this.format, revision: newId(), saved: Date.now(), data, pages, tail: log };
    const texts = Object.entries(carried).map(([was, text]) => [`${key}:${pageName(was)}`, text]);
    return this.open(id, { [key]: JSON.stringify(head), ...Object.fromEntries(texts) });
  }

  /** Stores what another record's `items()` gave, under an id that is free. Throws a StoreError. @param {string} id @param {Items} items */
  place(id, items) {
    const key = this.prefix + id;
    const { "": head, ...pages } = Object.fromEntries(
      Object.entries(items).map(([was, text]) => [pageName(was), text]),
    );
    return pagesThenHead(key, Object.entries(pages), () => head && write(key, head));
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
    watchStorage((key) => {
      if (key === null) changed(null);
      else if (key.startsWith(this.prefix) && !key.includes(":", this.prefix.length)) {
        changed(key.slice(this.prefix.length));
      }
    }, signal);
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
  #items;
  /** The stored text, to tell whether another tab has saved since. @type {string | null} */
  #text = null;
  /** @type {{name: string, last?: object}[]} */
  #pages = [];
  /** @type {object[]} */
  #tail = [];

  /**
   * @param {Shelf} shelf
   * @param {string} id
   * @param {Items} [items]
   */
  constructor({ kind, prefix, format }, id, items) {
    this.kind = kind;
    this.id = id;
    this.#key = prefix + id;
    this.#format = format;
    this.#items = items;
    this.#text = this.#read(this.#key);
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
      const entries = parsed(this.#read(`${this.#key}:${page.name}`));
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
      unsaved.add(this.#key);
      for (const page of pages.slice(kept)) tidy(`${this.#key}:${page.name}`);
      throw error;
    }
    unsaved.delete(this.#key);
    for (const page of dropped) tidy(`${this.#key}:${page.name}`);
    askToPersist();
    document.dispatchEvent(new Event("gripbook:saved"));
  }

  /**
   * Saves a whole new log, which may be too long to write in one go. If it fails or is stopped, what was stored stays.
   * @param {any} data
   * @param {object[]} log
   * @param {AbortSignal} signal
   * @param {(fraction: number) => void} progress
   */
  async saveLong(data, log, signal, progress) {
    const [revision, earlier] = [newId(), this.#pages];
    const pages = Array.from({ length: Math.floor(log.length / PAGE) }, (_, index) => ({
      name: `${revision}-${index}`,
      last: log[(index + 1) * PAGE - 1],
    }));
    /** @returns {Iterable<[string, string]>} */
    function* texts() {
      for (const [index, { name }] of pages.entries()) {
        signal.throwIfAborted();
        progress(index / pages.length);
        yield [name, JSON.stringify(log.slice(index * PAGE, (index + 1) * PAGE))];
      }
    }
    try {
      await pagesThenHead(this.#key, texts(), () => {
        signal.throwIfAborted();
        this.#pages = pages;
        this.save(data, log);
      });
    } catch (error) {
      this.#pages = earlier;
      unsaved.delete(this.#key);
      throw error;
    }
    for (const page of earlier) tidy(`${this.#key}:${page.name}`);
  }

  /** Protects a record whose contents its reader could not accept. @param {"damaged" | "newer"} reason */
  refuse(reason) {
    this.problem = new StoreError(reason);
    return this.problem;
  }

  /** For good. What the user deletes goes through bin.js. */
  remove() {
    const [head, ...pages] = this.#keys();
    erase(head);
    pages.forEach(tidy);
    this.data = this.#text = this.problem = null;
    this.#pages = [];
    this.#tail = [];
  }

  /** Everything stored for this record, unread. @returns {Items} */
  items() {
    return Object.fromEntries(this.#keys().flatMap((key) => [this.#read(key) ?? []].flat().map((text) => [key, text])));
  }

  /** A backup of this record alone, so that one with a `problem` can still be exported. */
  raw() {
    return backupText(this.items());
  }

  /** The head's first. If that can't be read, the pages have to be looked for. */
  #keys() {
    const under = `${this.#key}:`;
    const head = parsed(this.#read(this.#key));
    if (isHead(head) && head.format <= this.#format) return [this.#key, ...head.pages.map((name) => under + name)];
    const found = this.#items ? Object.keys(this.#items) : keysUnder(under).map((name) => under + name);
    return [this.#key, ...found.filter((key) => key.startsWith(under))];
  }

  /** @param {string} key */
  #read(key) {
    return this.#items ? (this.#items[key] ?? null) : read(key);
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

/**
 * The head goes last, so that a record is never there in part.
 * @param {string} key
 * @param {Iterable<[name: string, text: string]>} pages
 * @param {() => void} writeHead
 */
async function pagesThenHead(key, pages, writeHead) {
  const written = [];
  const note = `${WRITING}${newId()}`;
  try {
    for (const [name, text] of pages) {
      if (!written.length) notes.set(note, { key, began: Date.now() });
      written.push(`${key}:${name}`);
      await patiently(() => write(`${key}:${name}`, text));
      await makeRoom();
    }
    await patiently(writeHead);
  } catch (error) {
    written.forEach(tidy);
    throw error;
  } finally {
    notes.set(note, null);
  }
}

/** Erases the pages that a tab had written when it was closed in the middle of a long record. */
export function tidyUnfinished() {
  for (const note of keysUnder(`${PREFIX}note:${WRITING}`).map((id) => WRITING + id)) {
    const { key, began } = notes.get(note) ?? {};
    if (Date.now() - began < LONGEST_WRITE_MS) continue;
    const head = parsed(read(key ?? ""));
    if (key && (read(key) === null || (isHead(head) && head.format <= FORMAT))) {
      for (const name of keysUnder(`${key}:`)) if (!head?.pages.includes(name)) tidy(`${key}:${name}`);
    }
    notes.set(note, null);
  }
}

/** Empty for a head's key. @param {string} key */
function pageName(key) {
  return key.split(":").slice(3).join(":");
}

/** @param {Items} items */
export function backupText(items) {
  const text = JSON.stringify({ gripbook: "backup", format: FORMAT, made: new Date(), items }, null, 1);
  return `${text.replaceAll(UNDECODED, "\\ufffd")}\n`;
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

/** Erases a page that nothing uses. If even that is refused, it is only clutter. @param {string} key */
function tidy(key) {
  try {
    erase(key);
  } catch {}
}
