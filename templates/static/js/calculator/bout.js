/** The bout on a calculator's page: which saved one it is, saving each change, and following other tabs. */

import { bouts } from "../bouts.js";
import { toast } from "../page.js";
import { patiently } from "../storage.js";
import { download, StoreError } from "../store.js";
import { markEntry } from "./address.js";
import { BoutPanel } from "./bout-panel.js";
import { boutsOf, contentsOf, exportBout, giveUp, upgradeNote } from "./bout-records.js";
import { suits } from "./figures.js";
import { Log } from "./log.js";
import { only, same } from "./values.js";

/** @typedef {import("./bout-records.js").BoutData} BoutData */
/** @typedef {import("./bout-records.js").Contents} Contents */
/** @typedef {import("./my-character.js").Character} Character */
/** @typedef {import("../store.js").Saved} Saved */

const UNSAVED = {
  full: "This browser's storage is full, so your latest changes to this bout are not saved.",
  blocked: "This browser is blocking storage, so this bout is not saved.",
};

export class Bout {
  /** Words for it in a list. */
  title;
  /** @type {BoutData["source"]} */
  source = "own";
  #tool;
  #form;
  #play;
  #panel;
  #signal;
  #followed;
  #record = bouts.open();
  /** My character as it was when the bout began. @type {string | undefined} */
  #character;
  /** Whether the user has changed it in this tab. Until then it isn't saved, so looking at a bout never alters it. */
  #touched = false;
  #unsaved = false;
  /** What the record has, to tell whether there is anything to save. @type {{data: string, log: object[]} | null} */
  #kept = null;
  /** @type {string | undefined} */
  #marked;

  /**
   * @param {HTMLElement} page
   * @param {import("./form.js").Form} form
   * @param {() => void} followed called once the form has what another tab saved
   * @param {AbortSignal} signal
   */
  constructor(page, form, followed, signal) {
    this.#tool = page.dataset.calculator ?? "";
    this.title = page.dataset.title ?? "";
    this.#form = form;
    this.#play = JSON.parse(page.dataset.play ?? "");
    this.#followed = followed;
    this.#signal = signal;
    this.log = new Log(form, this.#play);
    this.#panel = new BoutPanel(
      page,
      () => this.#record.id,
      () => this.#retry(),
    );
    const catchUp = () => this.#catchUp();
    bouts.watch(catchUp, signal);
    // A page that the browser has put to sleep hears nothing from other tabs.
    document.addEventListener("visibilitychange", catchUp, { signal });
    addEventListener("pageshow", catchUp, { signal });
  }

  /**
   * Takes up the bout that the address or its history entry names, or else one that stands just as the address says.
   * An address with no inputs takes up the latest. Any other begins a new bout, and the old ones stay as they are.
   * @param {import("./address.js").Address} address
   * @param {Character | null} character
   */
  resume({ values, linked, bout, entry }, character) {
    this.#character = character?.sheet;
    this.source = linked ? "link" : "own";
    const unsaved = upgradeNote(this.#tool, this.title, this.#play);
    const named = bouts.open(bout || entry || undefined);
    if (named.problem || named.data?.tool === this.#tool) return this.#load(named);
    if (bout) toast("That bout isn't saved in this browser.");
    if (unsaved && (!linked || same(values, unsaved.data.inputs))) return this.#take(unsaved);
    const latest = linked ? boutsOf(this.#tool).find(({ data }) => same(values, data.inputs)) : this.#latest();
    return latest && (linked || latest.data.playing || suits(latest.data, character)) ? this.#load(latest) : false;
  }

  /** The fields of the latest bout that isn't from a link, if they still suit. @param {Character | null} character */
  ownFigures(character) {
    /** @type {BoutData | undefined} */
    const data = boutsOf(this.#tool).find((record) => record.data.source === "own")?.data;
    return data && suits(data, character) ? data.values : null;
  }

  /** The figures from now on are the reader's own. @param {Character | null} character */
  adopt(character) {
    this.source = "own";
    this.#character = character?.sheet;
  }

  /** Leaves this bout among the earlier ones. False if it isn't saved, and the user would rather stay. */
  beginAnother() {
    if (this.#unsaved && !confirm("This bout's latest changes are not saved. Start another, and lose them?"))
      return false;
    // A link's result that is on show has not been saved until now.
    if (!this.#record.exists && !this.#unsaved && this.log.steps.length) this.#save();
    if (this.#record.exists) toast("What you had is now under Earlier bouts.");
    giveUp(this.#record);
    this.#record = bouts.open();
    this.#kept = null;
    this.#panel.notice(null);
    this.log = new Log(this.#form, this.#play);
    if (this.source === "link") this.source = "own";
    this.#panel.list();
    return true;
  }

  /** Saves what the user has changed. */
  keep() {
    this.#touched = true;
    this.#save();
    this.show();
  }

  /** Takes in what Python says of the bout. @param {{title?: string, step?: {text: string, changes: any} | null}} reply */
  hear({ title, step }) {
    this.title = title || this.title;
    if (step) this.log.show(step.text, step.changes);
    if (this.#touched && !this.#catchUp()) this.#save();
    this.show();
  }

  show() {
    this.#panel.show(this.log);
    // While storage is behind, the address has the newer state, and a reload must go by that.
    const id = this.#unsaved ? "" : this.#record.id;
    markEntry(id, id !== this.#marked, this.#signal);
    this.#marked = id;
  }

  /** A link that was only tried out, or a struggle with a spell, is not what the reader comes back for. */
  #latest() {
    return boutsOf(this.#tool).find(({ data }) => data.source === "own" || (data.source === "link" && data.playing));
  }

  /** @returns {Contents} */
  #contents() {
    const { steps, done, undone, showing, playing } = this.log;
    const { values } = this.#form;
    const form = { values: only(values, (name) => values[name]), inputs: this.#form.essentials() };
    const about = { tool: this.#tool, title: this.title, source: this.source, character: this.#character };
    return { data: { ...about, ...form, undone, showing, playing, last: done.at(-1)?.text ?? "" }, log: steps };
  }

  /** @param {Saved} record */
  #load(record) {
    try {
      this.#take(contentsOf(record));
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.#panel.notice(error.message, { Export: () => download("unreadable bout", record.raw()) });
      return false;
    }
    this.#record = record;
    return true;
  }

  /** @param {Contents} contents */
  #take({ data, log }) {
    this.#form.restore(data.values);
    Object.assign(this.log, { steps: log, undone: data.undone, showing: Boolean(data.showing) });
    this.title = data.title;
    this.source = data.source;
    this.#character = data.character;
    this.#touched = false;
    this.#kept = null;
    return true;
  }

  #save() {
    const contents = this.#contents();
    const kept = { data: JSON.stringify(contents.data), log: contents.log };
    if (kept.data === this.#kept?.data && kept.log === this.#kept.log && !this.#unsaved) return;
    if (this.#record.stale) this.#branch();
    try {
      this.#record.save(contents.data, contents.log);
      this.#kept = kept;
      if (this.#unsaved) this.#panel.notice(null);
      this.#unsaved = false;
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      if (!this.#unsaved) queueMicrotask(() => this.#retryWithRoom(error));
      this.#unsaved = true;
      const message = error.reason === "full" || error.reason === "blocked" ? UNSAVED[error.reason] : error.message;
      this.#panel.notice(message, { Export: () => exportBout(this.#contents()), "Try again": () => this.#retry() });
    }
  }

  #retry() {
    if (this.#unsaved && !this.#signal.aborted) this.keep();
  }

  /** Moving other saves into IndexedDB may be all that it takes. If not, the notice stays. @param {StoreError} refusal */
  #retryWithRoom(refusal) {
    const save = () => {
      this.#retry();
      if (this.#unsaved) throw refusal;
    };
    patiently(save).catch(() => {});
  }

  /** Each tab has changes that the other lacks, so both versions are kept. */
  #branch() {
    if (bouts.open(this.#record.id).exists)
      toast("Another tab changed this bout too. Its version is under Earlier bouts.");
    giveUp(this.#record);
    this.#record = bouts.open();
    this.#panel.list();
  }

  /** Whether it has taken up what another tab saved. */
  #catchUp() {
    if (this.#unsaved || !this.#record.stale) return false;
    const record = bouts.open(this.#record.id);
    if (!record.exists || !this.#load(record)) return false;
    this.#followed();
    return true;
  }
}
