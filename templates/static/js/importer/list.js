/** A searchable list of creatures, one of which may be open. */

import { fit, folded, GAMES, outline } from "../bestiary.js";
import { element, find } from "../page.js";

/**
 * @typedef {object} Monster What Python makes of a creature, and what is saved.
 * @property {Record<string, any>} creature
 * @property {import("../bestiary.js").Row} row
 * @property {"question" | "warning" | "guess" | null} [attention]
 */
/** @typedef {{key: string, monster: Monster}} Item */

const AT_ONCE = 40;
const SEARCH_FROM = 8;
const ATTENTION = { question: "Needs an answer", warning: "Check", guess: "Has a guess" };

export class List {
  /** @type {Item[]} */
  items = [];
  #list;
  #search;
  #more;
  #limit = AT_ONCE;
  #editor;
  #open;

  /**
   * @param {HTMLElement} section
   * @param {import("./editor.js").Editor} editor
   * @param {(item: Item) => void} open
   */
  constructor(section, editor, open) {
    this.#list = find(section, ".creatures");
    this.#search = /** @type {HTMLInputElement} */ (find(section, "[type=search]"));
    this.#more = find(section, "[data-more]");
    this.#editor = editor;
    this.#open = open;
    this.#search.addEventListener("input", () => this.draw());
    this.#more.addEventListener("click", () => {
      this.#limit += 5 * AT_ONCE;
      this.draw();
    });
    editor.addEventListener("toggle", () => this.draw());
  }

  /** @param {Item[]} items */
  show(items) {
    this.items = items;
    this.#search.hidden = items.length < SEARCH_FROM;
    if (this.#search.hidden) this.#search.value = "";
    this.draw();
  }

  /** Lines are reused, and the open one is never moved, so that focus stays where it is. */
  draw() {
    const query = folded(this.#search.value);
    const found = this.items.filter(({ monster }) => !query || fit(folded(monster.row.name), query));
    const shown = found.filter(({ key }, index) => index < this.#limit || key === this.#editor.key);
    const old = new Map([...this.#list.children].map((line) => [line.getAttribute("data-key"), line]));
    const lines = shown.map((item) => this.#line(item, old.get(item.key)));
    const wanted = new Set(lines);
    for (const line of old.values()) if (!wanted.has(line)) line.remove();
    const focused = lines.findIndex((line) => line.contains(document.activeElement));
    const fixed = lines[focused];
    if (fixed) {
      fixed.before(...lines.slice(0, focused));
      fixed.after(...lines.slice(focused + 1));
    } else this.#list.append(...lines);
    this.#more.hidden = shown.length === found.length;
    this.#more.textContent = `Show more (${found.length - shown.length} left)`;
  }

  /** @param {Item} item @param {Element} [line] */
  #line({ key, monster }, line = this.#newLine(key)) {
    const { row, attention } = monster;
    const isOpen = key === this.#editor.key;
    const about = element("small", {}, [GAMES[row.game], outline(row)].filter(Boolean).join(" · "), " ");
    if (attention) about.append(element("span", { class: `tag ${attention}` }, ATTENTION[attention]));
    const button = find(line, ".line");
    button.setAttribute("aria-expanded", String(isOpen));
    button.replaceChildren(
      element("span", {}, element("b", {}, row.name), about),
      element("span", {}, isOpen ? "" : `DC ${row.dc ?? "–"} · CM ${row.cm ?? "–"}`),
    );
    if (isOpen && this.#editor.element.parentElement !== line) line.append(this.#editor.element);
    return line;
  }

  /** @param {string} key */
  #newLine(key) {
    const button = element("button", { type: "button", class: "line" });
    button.addEventListener("click", () => {
      const item = this.items.find((each) => each.key === key);
      if (!item || key === this.#editor.key) return this.#editor.close();
      this.#open(item);
      button.scrollIntoView({ block: "nearest" });
    });
    return element("li", { "data-key": key }, element("h3", {}, button));
  }
}
