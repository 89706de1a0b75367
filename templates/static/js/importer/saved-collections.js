/** The collections on this device, each with what needs attention in it and a list of its creatures. */

import { batches, discard, keepInBin, undoing } from "../bin.js";
import { myCollections } from "../collections.js";
import { announceChange, onMyMonsters, shelf as singles } from "../my-monsters.js";
import { element, find, ROOT, toast } from "../page.js";
import { newId } from "../store.js";
import { List } from "./list.js";
import { actionsFor, exportCreatures, storing, unreadable } from "./saved.js";

/** @typedef {import("../collections.js").Collection} Collection */
/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./list.js").Item} Item */

/** The most pressing first. */
const ATTENTION = {
  question: ["needs an answer", "need an answer"],
  warning: ["should be checked", "should be checked"],
  guess: ["has a guess", "have a guess"],
};

export class SavedCollections {
  #section;
  #editor;
  /** @type {Map<string, Card>} */
  #cards = new Map();

  /** @param {HTMLElement} section @param {Editor} editor @param {AbortSignal} signal */
  constructor(section, editor, signal) {
    this.#section = section;
    this.#editor = editor;
    onMyMonsters(() => this.#show(), signal);
    this.#show();
  }

  /** Brings one that has just been imported into view. @param {string} id */
  reveal(id) {
    this.#show();
    this.#cards.get(id)?.reveal();
  }

  /** Whether any of them has the creature. @param {string} key */
  open(key) {
    return [...this.#cards.values()].some((card) => card.open(key));
  }

  #show() {
    const all = myCollections();
    const sound = all.filter(({ record }) => !record.problem);
    const template = /** @type {HTMLTemplateElement} */ (find(this.#section, "template"));
    const earlier = this.#cards;
    this.#cards = new Map(sound.map(({ record: { id } }) => [id, earlier.get(id) ?? new Card(template, this.#editor)]));
    for (const [id, card] of earlier) if (!this.#cards.has(id)) card.remove();
    const list = find(this.#section, "[data-cards]");
    for (const [place, collection] of sound.entries()) {
      const card = /** @type {Card} */ (this.#cards.get(collection.record.id));
      // Moving one would take the focus out of it.
      if (!card.element.isConnected) list.insertBefore(card.element, list.children[place] ?? null);
      card.show(collection);
    }
    const damaged = all.filter(({ record }) => record.problem).map(({ record }) => unreadable(record));
    find(this.#section, "[data-damaged]").replaceChildren(...damaged);
    this.#section.hidden = !all.length;
  }
}

class Card {
  /** @type {Collection | undefined} */
  #shown;
  /** Its creatures keep their places while they are corrected. @type {Map<string, number>} */
  #places = new Map();
  #editor;
  #list;

  /** @param {HTMLTemplateElement} template @param {Editor} editor */
  constructor(template, editor) {
    this.element = /** @type {HTMLElement} */ (find(template.content, "article").cloneNode(true));
    this.#editor = editor;
    this.#list = new List(this.element, editor, ({ key }) => this.open(key));
    const on = (/** @type {string} */ selector, /** @type {() => unknown} */ run) =>
      find(this.element, selector).addEventListener("click", run);
    on("[data-rename]", () => this.#rename());
    on("[data-export]", () => exportCreatures(this.#list.items, this.#collection.name));
    on("[data-remove]", () => this.#discard());
  }

  get #collection() {
    return /** @type {Collection} */ (this.#shown);
  }

  /** @param {Collection} collection a new one, if it has been replaced or another tab has changed it */
  show(collection) {
    const { name, items, record } = collection;
    const changed = collection !== this.#shown;
    const open = this.#list.items.find(({ key }) => key === this.#editor.key);
    this.#shown = collection;
    if (changed) this.#places = new Map([...items].sort(byUrgency).map(({ key }, place) => [key, place]));
    const placeOf = (/** @type {Item} */ { key }) => this.#places.get(key) ?? 0;
    this.#list.show(items.sort((one, other) => placeOf(one) - placeOf(other)));
    if (changed && open && !this.open(open.key)) this.#editor.close();

    const { summary, problems, skipped } = record.data;
    find(this.element, "h3").textContent = name;
    find(this.element, "[data-summary]").textContent = summary;
    find(this.element, "[data-attention]").replaceChildren(...attention(items));
    find(this.element, "[data-creatures] summary").textContent = `Its creatures (${items.length.toLocaleString("en")})`;
    find(this.element, "a").setAttribute("href", listAddress(name));
    const listed = Array.isArray(problems) ? problems.map(String) : [];
    if (skipped > listed.length) listed.push(`And ${skipped - listed.length} more.`);
    find(this.element, "[data-skipped]").hidden = !listed.length;
    find(this.element, "[data-skipped] summary").textContent = `What couldn't be read (${skipped})`;
    find(this.element, "[data-skipped] ul").replaceChildren(...listed.map((text) => element("li", {}, text)));
  }

  reveal() {
    find(this.element, "h3").focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  remove() {
    if (this.element.contains(this.#editor.element)) this.#editor.close();
    this.element.remove();
    this.#list.show([]);
  }

  /** @param {string} key */
  open(key) {
    const item = this.#list.items.find((each) => each.key === key);
    if (!item) return false;
    const collection = this.#collection;
    let { monster } = item;
    find(this.element, "[data-creatures]").setAttribute("open", "");
    const actions = actionsFor(
      this.#editor,
      () => ({ key, monster }),
      () => this.#delete({ key, monster }),
    );
    this.#editor.open(item, actions, (now) => {
      if (JSON.stringify(now) === JSON.stringify(monster) || !collection.record.exists) return;
      monster = now;
      storing(() => collection.correct(key, now), [{ key, monster }]);
    });
    return true;
  }

  /** From the deleted things it comes back by itself, but Undo returns it to its collection. @param {Item} item */
  async #delete({ key, monster }) {
    const batch = newId();
    const undo = () =>
      storing(() => {
        const [entry] = batches().find(([{ data }]) => data.batch === batch) ?? [];
        if (!entry || !this.#collection.record.exists) return;
        this.#collection.correct(key, monster);
        entry.remove();
      });
    this.#editor.close();
    await storing(async () => {
      await keepInBin(singles.holding(monster), monster.row.name, batch);
      this.#collection.correct(key, null);
      toast(`Deleted ${monster.row.name}.`, { label: "Undo", run: undo });
    });
    find(this.element, "[data-creatures] summary").focus();
  }

  #rename() {
    const typed = prompt("What should this collection be called?", this.#collection.name) ?? "";
    const name = typed.trim().replace(/\s+/g, " ").slice(0, Number(this.element.dataset.longestName));
    if (!name || name === this.#collection.name) return;
    if (myCollections().some((other) => other.name === name)) toast(`You already have a collection called ${name}.`);
    else storing(() => this.#collection.rename(name));
  }

  async #discard() {
    const { name, record } = this.#collection;
    if (this.element.contains(this.#editor.element)) this.#editor.close();
    this.element.inert = true;
    await storing(async () => {
      const batch = await discard([[record, name]]);
      if (!record.exists) toast(`Removed ${name}.`, undoing(batch, announceChange));
    });
    this.element.inert = false;
    find(document, "[data-pick]").focus({ preventScroll: true });
  }
}

/** @param {Item} one @param {Item} other */
function byUrgency({ monster: one }, { monster: other }) {
  const kinds = [...Object.keys(ATTENTION), ""];
  const lead = kinds.indexOf(one.attention ?? "") - kinds.indexOf(other.attention ?? "");
  return lead || one.row.name.localeCompare(other.row.name);
}

/** @param {Item[]} items */
function attention(items) {
  const tags = Object.entries(ATTENTION).flatMap(([kind, [one, many]]) => {
    const count = items.filter(({ monster }) => monster.attention === kind).length;
    const text = `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
    return count ? [element("span", { class: `tag ${kind}` }, text), " "] : [];
  });
  return tags.length
    ? [...tags, element("small", {}, "Its list begins with those that need attention.")]
    : ["None of its creatures needs your attention."];
}

/** @param {string} collection */
function listAddress(collection) {
  return new URL(`monsters/?${new URLSearchParams({ game: "all", collection })}`, ROOT).href;
}
