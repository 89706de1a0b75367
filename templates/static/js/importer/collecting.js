/** Imports folders and zips one after another, with progress and Cancel. Nothing is saved until all of one is read. */

import { keepInBin } from "../bin.js";
import { myCollections, shelf } from "../collections.js";
import { announceChange } from "../my-monsters.js";
import { find, toast } from "../page.js";
import { PythonUnavailable, retry } from "../python.js";
import { choose } from "../sheet.js";
import { StoreError } from "../store.js";
import { exportCreatures } from "./saved.js";
import { Refusal, walk } from "./walking.js";

/** @typedef {import("../collections.js").Entry} Entry */
/** @typedef {import("./picked.js").Picked} Picked */
/** @typedef {import("./walking.js").Report} Report */

/** The share of the progress bar that is reading; the rest is saving. */
const READ = 0.9;

export class Collecting {
  #pane;
  #leaving;
  #refused;
  #saved;
  #queue = Promise.resolve();
  #cancel = new AbortController();

  /**
   * @param {HTMLElement} pane
   * @param {(source: string, problems: string[]) => void} refused
   * @param {(id: string) => void} saved
   * @param {AbortSignal} signal
   */
  constructor(pane, refused, saved, signal) {
    this.#pane = pane;
    this.#refused = refused;
    this.#saved = saved;
    this.#leaving = signal;
    find(pane, "button").addEventListener("click", () => {
      this.#cancel.abort();
      this.#cancel = new AbortController();
    });
    signal.addEventListener("abort", () => this.#cancel.abort());
    addEventListener("beforeunload", (event) => pane.hidden || event.preventDefault(), { signal });
  }

  /** @param {Picked} picked */
  add(picked) {
    const { signal } = this.#cancel;
    this.#queue = this.#queue.then(() => (signal.aborted ? undefined : this.#run(picked, signal))).catch(reportError);
  }

  /** @param {Picked} picked @param {AbortSignal} signal */
  async #run(picked, signal) {
    find(this.#pane, "h2").textContent = `Importing ${picked.name}`;
    this.#show(null, "Opening it…");
    this.#pane.hidden = false;
    this.#pane.scrollIntoView({ block: "nearest" });
    try {
      const { mostUnpacked, zipTooLarge } = this.#pane.dataset;
      if ("zip" in picked && picked.zip.size > Number(mostUnpacked)) throw new Refusal(zipTooLarge);
      retry();
      const { report, entries } = await walk(picked, signal, (fraction, found) =>
        this.#show(fraction * READ, `Creatures found so far: ${found.toLocaleString("en")}.`),
      );
      if (entries.length) await this.#keep(report, entries, signal);
      else this.#refused(picked.name, [report.summary, ...report.problems]);
    } catch (error) {
      if (signal.aborted) toast(`Importing ${picked.name} was stopped, and nothing was saved.`);
      else if (error instanceof Refusal) this.#refused(picked.name, [error.message]);
      else {
        this.#refused(picked.name, [
          "Reading stopped part of the way through, and nothing was saved. Choose it again.",
        ]);
        if (!(error instanceof PythonUnavailable)) console.error(error);
      }
    } finally {
      if (this.#pane.contains(document.activeElement)) find(document, "[data-pick]").focus();
      this.#pane.hidden = true;
    }
  }

  /** @param {Report} report @param {Entry[]} entries @param {AbortSignal} signal */
  async #keep(report, entries, signal) {
    this.#show(READ, "Saving…");
    const earlier = myCollections().find(({ name, record }) => name === report.name && !record.problem);
    const log = earlier?.withCorrections(entries) ?? entries;
    if (earlier && isSame(earlier.log, log) && JSON.stringify(earlier.record.data) === JSON.stringify(report)) {
      toast(`${report.name} is saved already, and hasn't changed.`);
      return this.#saved(earlier.record.id);
    }
    const replaces = earlier ? await askAboutNamesake(earlier, entries.length) : false;
    signal.throwIfAborted();
    if (replaces === undefined) return toast("Nothing was changed.");
    const record = shelf.open(replaces ? earlier?.record.id : undefined);
    const name = replaces ? report.name : freeName(report.name);
    try {
      if (replaces && record.exists && earlier?.record.stale) throw new StoreError("conflict");
      if (record.exists) await keepInBin(record, `${name}, before it was replaced`);
      await record.saveLong({ ...report, name }, replaces ? log : entries, signal, (fraction) =>
        this.#show(READ + fraction * (1 - READ), "Saving…"),
      );
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      const items = /** @type {import("./list.js").Item[]} */ (entries);
      return toast(error.message, { label: "Export", run: () => exportCreatures(items, name) });
    }
    toast(`${replaces ? "Replaced" : "Saved"} ${name}.`);
    announceChange();
    if (!this.#leaving.aborted) this.#saved(record.id);
  }

  /** @param {number | null} fraction null while it isn't known @param {string} text */
  #show(fraction, text) {
    const bar = find(this.#pane, "progress");
    if (fraction === null) bar.removeAttribute("value");
    else bar.setAttribute("value", String(fraction));
    find(this.#pane, "p").textContent = text;
  }
}

/** @param {Entry[]} one @param {Entry[]} other */
function isSame(one, other) {
  return one.length === other.length && one.every((entry, at) => JSON.stringify(entry) === JSON.stringify(other[at]));
}

/** @param {import("../collections.js").Collection} earlier @param {number} count */
function askAboutNamesake({ name, items }, count) {
  const question = `You already have a collection called “${name}”, and this one is different. The new one has ${count.toLocaleString("en")} ${count === 1 ? "creature" : "creatures"}, and the saved one has ${items.length.toLocaleString("en")}. If you replace it, you keep your corrections to any creature that hasn't changed.`;
  return choose("Imported before", question, { Replace: true, "Keep both": false, Cancel: undefined });
}

/** @param {string} wanted */
function freeName(wanted) {
  const taken = new Set(myCollections().map(({ name }) => name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
  return name;
}
