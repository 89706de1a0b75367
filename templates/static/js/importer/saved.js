/** The creatures saved on this device. */

import { batches, bringBack, DAYS_KEPT, discard, keepInBin, undoing } from "../bin.js";
import { announceChange, isWhole, onMyMonsters, shelf } from "../my-monsters.js";
import { visit } from "../navigation.js";
import { element, find, toast } from "../page.js";
import { choose } from "../sheet.js";
import { patiently } from "../storage.js";
import { download, newId, StoreError } from "../store.js";
import { List } from "./list.js";

/** @typedef {import("./list.js").Item} Item */
/** @typedef {import("./list.js").Monster} Monster */

/** A file that the importer and `gripbook build --bestiary` both read. @param {Item[]} items */
export function exportCreatures(items, title = "my monsters") {
  const lines = items.map(({ monster }) => JSON.stringify(monster.creature));
  const only = items.length === 1 && items[0]?.monster.row.name;
  download(only || title, `[\n${lines.join(",\n")}\n]\n`);
}

/** @param {string} key */
export function addToFight(key) {
  visit(`fight/?add=mine/${key}`);
}

/** @param {Item[]} items */
export function named(items) {
  return items.length === 1 ? (items[0]?.monster.row.name ?? "") : `${items.length} monsters`;
}

/**
 * What can be done with a saved creature while it is open.
 * @param {import("./editor.js").Editor} editor
 * @param {() => Item} item as it now stands
 * @param {() => void} remove
 */
export function actionsFor(editor, item, remove) {
  const fight = async () => (await editor.settled()) && addToFight(item().key);
  return [
    { label: "Add to fight", primary: true, forFights: true, run: fight },
    { label: "Export", run: () => exportCreatures([item()]) },
    { label: "Delete", run: remove },
  ];
}

/** @param {() => unknown} save @param {Item[]} [unsaved] what to offer as a file if it fails */
export async function storing(save, unsaved) {
  try {
    await save();
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    toast(
      error.message,
      unsaved ? { label: "Export", run: () => exportCreatures(unsaved) } : { label: "OK", run() {} },
    );
  }
  announceChange();
}

export class SavedMonsters {
  #section;
  #editor;
  #list;
  /** The open creature's record, which knows if another tab has changed it. @type {import("../store.js").Saved | null} */
  #record = null;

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
    find(section, "[data-delete-all]").addEventListener("click", () => {
      const { items } = this.#list;
      if (confirm(`Delete all ${named(items)}? You can bring them back for ${DAYS_KEPT} days.`)) this.#delete(items);
    });
    find(section, "[data-restore]").addEventListener("click", () => this.#restore());
    onMyMonsters(() => this.#show(), signal);
    this.#show();
  }

  /**
   * Saves as many as there is room for. One that is saved already isn't doubled, and the GM is asked about namesakes.
   * @param {Item[]} items
   * @returns {Promise<Map<Item, string>>} the key that each is now saved under, or that its namesake is
   */
  async add(items) {
    const here = this.#list.items;
    const known = new Map(here.map(({ key, monster }) => [JSON.stringify(monster.creature), key]));
    const namesakes = new Map(here.map((item) => [nameOf(item), item.key]));
    const clashing = items.filter(
      (item) => !known.has(JSON.stringify(item.monster.creature)) && namesakes.has(nameOf(item)),
    );
    const way = clashing.length ? await askAboutNamesakes(clashing) : "both";
    const [keys, batch, stored] = [new Map(), newId(), /** @type {Item[]} */ ([])];
    if (!way) return keys;
    await storing(async () => {
      for (const item of items) {
        const text = JSON.stringify(item.monster.creature);
        const namesake = way === "both" || known.has(text) ? undefined : namesakes.get(nameOf(item));
        if (!known.has(text) && !(namesake && way === "skip")) {
          const record = shelf.open(namesake ?? newId());
          if (namesake) await keepInBin(record, `${item.monster.row.name}, before it was replaced`, batch);
          await patiently(() => record.save(item.monster));
          known.set(text, record.id);
          namesakes.delete(nameOf(item));
          stored.push(item);
        }
        keys.set(item, known.get(text) ?? namesake);
      }
      toast(stored.length ? `Saved ${named(stored)}.` : "Nothing new was saved.");
    });
    this.#show();
    return keys;
  }

  /** @param {string} key */
  open(key) {
    const record = shelf.open(key);
    if (!isWhole(record)) return false;
    const item = () => ({ key, monster: record.data });
    const actions = actionsFor(this.#editor, item, () => this.#delete([item()]));
    this.#record = record;
    this.#editor.open({ key, monster: record.data }, actions, (monster) => {
      if (record.exists && JSON.stringify(monster) !== JSON.stringify(record.data)) {
        storing(() => record.save(monster), [{ key, monster }]);
      }
    });
    return true;
  }

  /** @param {Item[]} items */
  async #delete(items) {
    if (items.some(({ key }) => key === this.#editor.key)) this.#editor.close();
    await storing(async () => {
      const batch = await discard(items.map(({ key, monster }) => [shelf.open(key), monster.row.name]));
      toast(`Deleted ${named(items)}.`, undoing(batch, announceChange));
    });
    this.#show();
    find(this.#section, "[data-restore]").focus();
  }

  async #restore() {
    const [entry] = lastDeleted();
    if (entry) await storing(() => bringBack(entry.data.batch));
    this.#show();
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
    const deleted = lastDeleted();
    restore.hidden = !deleted.length;
    restore.textContent = `Restore ${deleted.length === 1 ? deleted[0].data.title : `${deleted.length} monsters`}`;
    find(this.#section, "[data-unreadable]").replaceChildren(
      ...records.filter((each) => !isWhole(each)).map(unreadable),
    );
  }
}

/** The bin's entries for the monsters that went there last. */
function lastDeleted() {
  return batches().find(([{ data }]) => data.kind === shelf.kind) ?? [];
}

/** @param {Item} item */
function nameOf({ monster: { row } }) {
  return `${row.game} ${row.name.toLowerCase()}`;
}

/** @param {Item[]} clashing */
function askAboutNamesakes(clashing) {
  const question =
    clashing.length === 1
      ? `You already have a monster called “${named(clashing)}”, and this one is different.`
      : `You already have monsters with the names of ${clashing.length} of these, such as “${clashing[0].monster.row.name}”, and the new ones are different.`;
  return choose("Imported before", question, { Replace: "replace", "Keep both": "both", Skip: "skip" });
}

/** @param {import("../store.js").Saved} record */
export function unreadable(record) {
  const button = element("button", { type: "button" }, "Export it");
  button.addEventListener("click", () => download(`unreadable ${record.kind}`, record.raw()));
  const { message } = record.problem ?? record.refuse("damaged");
  return element("div", { class: "box" }, element("p", {}, message), button);
}
