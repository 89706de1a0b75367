/** The creatures saved on this device. */

import { announceChange, isWhole, onMyMonsters, shelf } from "../my-monsters.js";
import { visit } from "../navigation.js";
import { element, find, toast } from "../page.js";
import { download, StoreError } from "../store.js";
import { List } from "./list.js";

/** @typedef {import("./list.js").Item} Item */
/** @typedef {import("./list.js").Monster} Monster */

/** A file that the importer and `gripbook build --bestiary` both read. @param {Item[]} items */
export function exportCreatures(items) {
  const lines = items.map(({ monster }) => JSON.stringify(monster.creature));
  const only = items.length === 1 && items[0]?.monster.row.name;
  download(only || "my monsters", `[\n${lines.join(",\n")}\n]\n`);
}

/** @param {string} key */
export function addToFight(key) {
  visit(`fight/?add=mine/${key}`);
}

/** @param {Item[]} items */
export function named(items) {
  return items.length === 1 ? (items[0]?.monster.row.name ?? "") : `${items.length} monsters`;
}

export class SavedMonsters {
  #section;
  #editor;
  #list;
  /** The open creature's record, which knows if another tab has changed it. @type {import("../store.js").Saved | null} */
  #record = null;
  /** Each deletion since the page opened, the latest last. @type {Item[][]} */
  #deleted = [];

  /**
   * @param {HTMLElement} section
   * @param {import("./editor.js").Editor} editor
   * @param {AbortSignal} signal
   */
  constructor(section, editor, signal) {
    this.#section = section;
    this.#editor = editor;
    this.#list = new List(section, editor, (item) => this.open(item.key));
    find(section, "[data-export]").addEventListener("click", () => exportCreatures(this.#list.items));
    find(section, "[data-delete-all]").addEventListener("click", () => this.#delete(this.#list.items));
    find(section, "[data-restore]").addEventListener("click", () => this.#restore());
    onMyMonsters(() => this.#show(), signal);
    this.#show();
  }

  /**
   * Saves as many as there is room for. One that is saved already isn't doubled.
   * @param {Item[]} items
   * @returns {Map<Item, string>} the key that each is now saved under
   */
  add(items) {
    const known = new Map(this.#list.items.map(({ key, monster }) => [JSON.stringify(monster.creature), key]));
    const keys = new Map();
    this.#storing(() => {
      for (const item of items) {
        const text = JSON.stringify(item.monster.creature);
        if (!known.has(text)) {
          shelf.open(item.key).save(item.monster);
          known.set(text, item.key);
        }
        keys.set(item, known.get(text));
      }
    });
    this.#show();
    return keys;
  }

  /** @param {string} key */
  open(key) {
    const record = shelf.open(key);
    if (!isWhole(record)) return false;
    const item = () => [{ key, monster: record.data }];
    const actions = [
      { label: "Add to fight", primary: true, forFights: true, run: () => this.#fight(key) },
      { label: "Export", run: () => exportCreatures(item()) },
      { label: "Delete", run: () => this.#delete(item()) },
    ];
    this.#record = record;
    this.#editor.open({ key, monster: record.data }, actions, (monster) => {
      if (record.exists && JSON.stringify(monster) !== JSON.stringify(record.data)) {
        this.#storing(() => record.save(monster), [{ key, monster }]);
      }
    });
    return true;
  }

  /** @param {string} key */
  async #fight(key) {
    if (await this.#editor.settled()) addToFight(key);
  }

  /** @param {Item[]} items */
  #delete(items) {
    if (items.some(({ key }) => key === this.#editor.key)) this.#editor.close();
    for (const { key } of items) shelf.open(key).remove();
    this.#deleted.push(items);
    announceChange();
    this.#show();
    find(this.#section, "[data-restore]").focus();
    toast(`Deleted ${named(items)}.`, { label: "Undo", run: () => this.#restore() });
  }

  #restore() {
    const items = this.#deleted.pop() ?? [];
    const keys = this.add(items);
    if (keys.size < items.length) this.#deleted.push(items.filter((item) => !keys.has(item)));
    else toast(`Restored ${named(items)}.`);
    this.#show();
  }

  /** @param {() => void} save @param {Item[]} [unsaved] what to offer as a file if it fails */
  #storing(save, unsaved) {
    try {
      save();
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      toast(
        error.message,
        unsaved ? { label: "Export", run: () => exportCreatures(unsaved) } : { label: "OK", run() {} },
      );
    }
    announceChange();
  }

  #show() {
    const records = shelf.list();
    const items = records.filter(isWhole).map((record) => ({ key: record.id, monster: record.data }));
    const open = this.#record;
    if (open?.id === this.#editor.key && open.stale && !this.open(open.id)) this.#editor.close();
    this.#list.show(items.sort((a, b) => a.monster.row.name.localeCompare(b.monster.row.name)));
    find(this.#section, "h2").textContent = `On this device${items.length ? ` (${items.length})` : ""}`;
    find(this.#section, "[data-empty]").hidden = items.length > 0;
    find(this.#section, "[data-export]").hidden = find(this.#section, "[data-delete-all]").hidden = items.length < 2;
    const restore = find(this.#section, "[data-restore]");
    restore.hidden = !this.#deleted.length;
    restore.textContent = `Restore ${named(this.#deleted.at(-1) ?? [])}`;
    find(this.#section, "[data-unreadable]").replaceChildren(
      ...records.filter((each) => !isWhole(each)).map(unreadable),
    );
  }
}

/** @param {import("../store.js").Saved} record */
function unreadable(record) {
  const button = element("button", { type: "button" }, "Export it");
  button.addEventListener("click", () => download("unreadable monster", record.raw()));
  const { message } = record.problem ?? record.refuse("damaged");
  return element("div", { class: "box" }, element("p", {}, message), button);
}
