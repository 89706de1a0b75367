/** Creatures that have been read but not yet saved. They and their corrections outlast a reload, if they are few. */

import { find, toast } from "../page.js";
import { newId, notes } from "../store.js";
import { List } from "./list.js";
import { addToFight, exportCreatures, named } from "./saved.js";

/** @typedef {import("./list.js").Item & {source: string, asRead: string}} Draft */

const NOTE = "import-drafts";
const MOST_REMEMBERED = 100;
const URGENCY = ["question", "warning"];

export class Drafts {
  /** @type {Draft[]} */
  #drafts = [];
  #section;
  #editor;
  #saved;
  #list;
  #emptied;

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
    const remembered = notes.get(NOTE);
    this.#show(Array.isArray(remembered) ? remembered.filter((draft) => draft?.monster?.row?.name) : []);
  }

  /**
   * Takes the place of what this source gave before. A creature that reads the same keeps its corrections.
   * @param {string} source the paste, or a file's name
   * @param {import("./list.js").Monster[]} monsters
   */
  replace(source, monsters) {
    const before = new Map(
      this.#drafts.filter((draft) => draft.source === source).map((draft) => [draft.asRead, draft]),
    );
    const read = monsters.map((monster) => {
      const asRead = JSON.stringify(monster.creature);
      const draft = before.get(asRead) ?? { key: newId(), monster, source, asRead };
      before.delete(asRead);
      return draft;
    });
    const first = URGENCY.flatMap((kind) => read.filter((draft) => draft.monster.attention === kind));
    this.#show([...new Set([...first, ...read]), ...this.#drafts.filter((draft) => draft.source !== source)]);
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
    const keys = this.#saved.add(drafts);
    this.#remove(drafts.filter((draft) => keys.has(draft)));
    const [key] = keys.values();
    if (keys.size === drafts.length) toast(`Saved ${named(drafts)}.`);
    if (key && drafts.length === 1 && !this.#drafts.length) this.#saved.open(key);
    return key;
  }

  /** @param {Draft} draft */
  async #fight(draft) {
    const key = await this.#save([draft]);
    if (key) addToFight(key);
  }

  /** @param {Draft[]} drafts */
  #discard(drafts) {
    this.#remove(drafts);
    toast(`Discarded ${named(drafts)}.`, { label: "Undo", run: () => this.#show([...drafts, ...this.#drafts]) });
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
    notes.set(NOTE, this.#drafts.length && this.#drafts.length <= MOST_REMEMBERED ? this.#drafts : null);
  }
}
