/** Creatures that have been read but not yet saved. They and their corrections outlast a reload. */

import { discard, undoing } from "../bin.js";
import { find, toast } from "../page.js";
import { patiently } from "../storage.js";
import { FORMAT, notes, Shelf, StoreError } from "../store.js";
import { isCorrected, reread } from "./corrections.js";
import { List } from "./list.js";
import { addToFight, exportCreatures, named } from "./saved.js";

/** @typedef {import("./list.js").Item & {source: string | null, asRead: string}} Draft */

/** A record holds a draft's `monster`, the creature `asRead` before any correction, and its `title`. */
const shelf = new Shelf("draft", FORMAT);
/** The first release kept them all in this note. */
const NOTE = "import-drafts";
const URGENCY = ["question", "warning"];

export class Drafts {
  /** @type {Draft[]} */
  #drafts = [];
  #section;
  #editor;
  #saved;
  #list;
  #emptied;
  /** Each draft's monster as it was last stored, by key. @type {Map<string, unknown>} */
  #stored = new Map();
  #storing = Promise.resolve();
  #reading = Promise.resolve();

  /**
   * @param {HTMLElement} section
   * @param {import("./editor.js").Editor} editor
   * @param {import("./saved.js").SavedMonsters} saved
   * @param {() => void} emptied called when the last is saved or cleared
   */
  constructor(section, editor, saved, emptied) {
    this.#section = section;
    this.#editor = editor;
    this.#saved = saved;
    this.#emptied = emptied;
    this.#list = new List(section, editor, (draft) => this.#open(/** @type {Draft} */ (draft)));
    find(section, "[data-save-all]").addEventListener("click", () => this.#save(this.#drafts));
    find(section, "[data-export]").addEventListener("click", () => exportCreatures(this.#drafts));
    find(section, "[data-clear]").addEventListener("click", () => this.#discard(this.#drafts));
    this.#load();
  }

  /**
   * Takes the place of what this source gave before, and keeps any corrections.
   * @param {string} source the paste, or a file's name
   * @param {import("./list.js").Monster[]} monsters
   */
  replace(source, monsters) {
    this.#reading = this.#reading
      .then(async () => {
        await this.#editor.settled(false);
        const read = await reread(this.#drafts, source, monsters);
        const first = URGENCY.flatMap((kind) => read.filter((draft) => draft.monster.attention === kind));
        const keys = new Set(read.map((draft) => draft.key));
        const rest = this.#drafts.filter((draft) => !keys.has(draft.key));
        const staying = rest.filter((draft) => draft.source !== source || isCorrected(draft));
        // The editor works from the creature that it was opened with.
        if (read.some((draft) => draft.key === this.#editor.key && !this.#drafts.includes(draft))) this.#editor.close();
        this.#show([...new Set([...first, ...read]), ...staying]);
      })
      .catch(reportError);
  }

  /** Those from an earlier visit have no source now, so nothing that is read next takes their place. */
  #load() {
    const noted = notes.get(NOTE);
    const kept = shelf.list().map(({ id, data }) => ({ ...data, key: id }));
    for (const { key, monster } of kept) if (monster?.row?.name) this.#stored.set(key, monster);
    const earlier = [...kept.reverse(), ...(Array.isArray(noted) ? noted : [])].filter(
      (draft) => draft?.monster?.row?.name,
    );
    const sources = new Map(this.#drafts.map((draft) => [draft.key, draft.source]));
    const drafts = new Map(earlier.map((draft) => [draft.key, { ...draft, source: sources.get(draft.key) ?? null }]));
    this.#show([...drafts.values()]);
  }

  /** @param {Draft} draft */
  #open(draft) {
    const actions = [
      { label: "Save", primary: true, run: () => this.#save([draft]) },
      { label: "Save and fight", forFights: true, run: () => this.#fight(draft) },
      { label: "Discard", run: () => this.#discard([draft]) },
    ];
    this.#editor.open(draft, actions, (monster) => {
      draft.monster = monster;
      this.#list.draw();
      this.#remember();
    });
  }

  /** @param {Draft[]} drafts @returns {Promise<string | undefined>} the first one's key, if it was saved */
  async #save(drafts) {
    if (!(await this.#editor.settled())) return;
    const keys = await this.#saved.add(drafts);
    this.#remove(drafts.filter((draft) => keys.has(draft)));
    const [key] = keys.values();
    if (key && drafts.length === 1 && !this.#drafts.length) this.#saved.open(key);
    return key;
  }

  /** @param {Draft} draft */
  async #fight(draft) {
    const key = await this.#save([draft]);
    if (key) addToFight(key);
  }

  /** @param {Draft[]} drafts */
  async #discard(drafts) {
    await this.#storing;
    const batch = await discard(drafts.map(({ key, monster }) => [shelf.open(key), monster.row.name]));
    this.#remove(drafts);
    toast(
      `Discarded ${named(drafts)}.`,
      undoing(batch, () => this.#load()),
    );
  }

  /** @param {Draft[]} drafts */
  #remove(drafts) {
    const gone = new Set(drafts);
    this.#show(this.#drafts.filter((draft) => !gone.has(draft)));
    if (!this.#drafts.length) this.#emptied();
  }

  /** @param {Draft[]} drafts */
  #show(drafts) {
    const isOpen = (/** @type {Draft} */ draft) => draft.key === this.#editor.key;
    if (this.#drafts.some(isOpen) && !drafts.some(isOpen)) this.#editor.close();
    this.#drafts = drafts;
    this.#section.hidden = !drafts.length;
    find(this.#section, "h2").textContent = `Not yet saved${drafts.length > 1 ? ` (${drafts.length})` : ""}`;
    find(this.#section, "[data-save-all]").hidden = find(this.#section, "[data-clear]").hidden = drafts.length < 2;
    this.#list.show(drafts);
    const [only] = drafts;
    if (only && drafts.length === 1 && !isOpen(only)) this.#open(only);
    this.#remember();
  }

  #remember() {
    this.#storing = this.#storing
      .then(() => this.#store())
      .catch((error) => {
        if (!(error instanceof StoreError)) throw error;
        toast(error.message, { label: "Export", run: () => exportCreatures(this.#drafts) });
      });
  }

  /** Only those that have changed are written, so another tab's drafts are left alone. */
  async #store() {
    const wanted = new Map(this.#drafts.map((draft) => [draft.key, draft]));
    for (const key of [...this.#stored.keys()].filter((each) => !wanted.has(each))) {
      await patiently(() => shelf.open(key).remove());
      this.#stored.delete(key);
    }
    for (const { key, monster, asRead } of wanted.values()) {
      if (this.#stored.get(key) === monster) continue;
      await patiently(() => shelf.open(key).save({ monster, asRead, title: monster.row.name }));
      this.#stored.set(key, monster);
    }
    notes.set(NOTE, null);
  }
}
