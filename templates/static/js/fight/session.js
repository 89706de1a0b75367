/**
 * A saved record that taps change by way of Python. A tap is stored before Python hears of it and crossed off when
 * its result is stored, so a reload at any moment neither loses it nor plays it twice.
 */

import { toast } from "../page.js";
import { PythonUnavailable } from "../python.js";
import { newId, StoreError } from "../store.js";

/** @typedef {[string, ...unknown[]]} Tap */
/** @typedef {{pending: Tap[], typed: Record<string, string>} & Record<string, any>} Data */
/**
 * @typedef {object} Host
 * @property {(session: Session, tap: Tap | null) => Promise<any>} ask
 * @property {(session: Session, reply: any) => void} take puts a reply into the session's data and log
 * @property {(session: Session, reply: any) => void} show
 * @property {(session: Session, problem: StoreError | null) => void} report whether the last save worked
 * @property {(session: Session) => void} reopen another tab has changed the record
 */

export class Session {
  /** Names the state of the log that Python holds. Empty when it must be sent again. */
  stamp = "";
  closed = false;
  /** Whether there are changes that storage refused. */
  unsaved = false;
  #busy = false;
  #outdated = false;

  /**
   * Throws a StoreError if the record can't be read.
   * @param {import("../store.js").Shelf} shelf
   * @param {import("../store.js").Saved} record
   * @param {Record<string, unknown>} blank the data of a record that doesn't exist yet
   * @param {Host} host
   */
  constructor(shelf, record, blank, host) {
    if (record.problem) throw record.problem;
    this.shelf = shelf;
    this.record = record;
    this.host = host;
    /** @type {any[]} */
    this.log = record.log();
    /** @type {Data} */
    this.data = { pending: [], typed: {}, ...blank, ...record.data };
    const { pending, typed } = this.data;
    if (!Array.isArray(pending) || !pending.every(Array.isArray) || !typed) throw record.refuse("damaged");
  }

  /** @param {Tap} tap */
  tap(tap) {
    this.data.pending.push(tap);
    if (this.save()) this.#work();
  }

  /** Draws it afresh, after any taps that are waiting. */
  refresh() {
    this.#outdated = true;
    this.#work();
  }

  /** False if another tab saved first, and this session has given way to that version. @returns {boolean} */
  save() {
    try {
      this.record.save(this.data, this.log);
      this.unsaved = false;
      this.host.report(this, null);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      if (error.reason === "conflict") return this.#giveWay();
      this.unsaved = true;
      this.host.report(this, error);
    }
    return true;
  }

  /** Follows another tab, once that tab has finished with its tap. */
  catchUp() {
    if (this.unsaved || !this.record.stale || this.shelf.open(this.record.id).data?.pending?.length) return;
    this.host.reopen(this);
  }

  get #pane() {
    return this.data.screen?.pane ?? "";
  }

  #giveWay() {
    if (this.unsaved) {
      // Each tab has changes that the other lacks, so both versions are kept.
      this.record = this.shelf.open(newId());
      toast("Another tab changed this too, so this tab's version is now a separate copy.");
      return this.save();
    }
    toast("Another tab had changed this. Here it is as it stands: check whether your last tap is still needed.");
    this.host.reopen(this);
    return false;
  }

  async #work() {
    if (this.#busy) return;
    this.#busy = true;
    try {
      while (!this.closed && (this.data.pending.length || this.#outdated)) await this.#step();
    } catch (error) {
      // The taps stay queued until Python is started again.
      if (!(error instanceof PythonUnavailable)) throw error;
    } finally {
      this.#busy = false;
    }
  }

  async #step() {
    const tap = this.data.pending[0] ?? null;
    this.#outdated = false;
    const reply = await this.host.ask(this, tap).catch((error) => this.#crashed(error, tap));
    if (this.closed || !reply) return;
    const pane = this.#pane;
    this.host.take(this, reply);
    if (tap) {
      this.data.pending.shift();
      if (!reply.refused) this.data.typed = pane === this.#pane ? unsent(this.data.typed, tap) : {};
      if (!this.save()) return;
    }
    this.host.show(this, reply);
  }

  /** A tap that Python fails on is dropped, or it would stop every tap after it. @param {Error} error @param {Tap | null} tap */
  #crashed(error, tap) {
    this.stamp = "";
    if (error instanceof PythonUnavailable) throw error;
    const explained = error.cause === "house rule";
    if (!explained) reportError(error);
    if (this.closed) return;
    // This one stays until it is dismissed, so that its file and line can be written down.
    if (explained) toast(`${error.message} Nothing was lost.`, { label: "OK", run() {} });
    else toast("Something went wrong with that tap. Nothing was lost.");
    this.#outdated = Boolean(tap || this.data.screen);
    this.data.screen = null;
    if (tap) {
      this.data.pending.shift();
      this.save();
    }
  }
}

/** The typed text that a tap didn't carry. A form's tap has its fields after its name. @param {Data["typed"]} typed @param {Tap} tap */
function unsent(typed, [, form]) {
  return Object.fromEntries(Object.entries(typed).filter(([name, text]) => Object(form)[name] !== text));
}
