/** A dialog that searches the bestiary and this device's imports, for any tool that needs a creature's figures. */

import { atSize, capitalised, fit, folded, GAMES, loadRows, myRows, offerCollections, outline } from "./bestiary.js";
import { element, find, findAll, ROOT } from "./page.js";
import { partyRows } from "./party.js";
import { currentEdition, currentGame, showPreferences } from "./preferences.js";
import { loadStyles, openSheet } from "./sheet.js";

/** @typedef {import("./bestiary.js").Row} Row */

const MOST_SHOWN = 40;

/**
 * Resolves to the row picked, or to null if the dialog is closed first.
 * With `onPick` the dialog stays open and reports each pick, for adding several creatures.
 * With `party` it offers the saved parties too.
 * @param {{game?: string, title?: string, party?: boolean, onPick?: (row: Row) => unknown}} [options]
 * @returns {Promise<Row | null>}
 */
export async function pickMonster({ game, title = "Pick a monster", party = false, onPick } = {}) {
  const styles = await loadStyles("monster-picker");
  if (!styles) return null;
  return new Promise((resolve) => {
    const picker = new Picker(game, (row) => {
      if (onPick) return onPick(row);
      resolve(row);
      return dialog.close();
    });
    const done = element("button", { type: "button", class: "primary" }, "Done");
    done.addEventListener("click", () => dialog.close());
    const foot = element("div", { class: "picker-foot" }, picker.status, ...(onPick ? [done] : []));
    const dialog = openSheet(title, "picker", picker.form, picker.collection, picker.choices, picker.list, foot);
    const reload = () => picker.load();
    document.addEventListener("gripbook:edition", reload);
    showPreferences();
    dialog.addEventListener("close", () => {
      styles.remove();
      document.removeEventListener("gripbook:edition", reload);
      resolve(null);
    });
    dialog.addEventListener("keydown", (event) => picker.steer(event));
    picker.withParty = party;
    picker.several = Boolean(onPick);
    picker.search.focus();
    picker.load();
  });
}

/** Whether it is the variant for the reader's edition. The GM's own creatures have no others. @param {Row} row */
function leads(row) {
  return row.leads?.includes(currentEdition()) ?? true;
}

/**
 * The party and the GM's own creatures come first, then the reader's game, then the book's examples.
 * A collection would fill the list, so its creatures take their turn with the site's.
 * @param {Row[]} rows
 */
function byProminence(rows) {
  const pageOf = (/** @type {Row} */ row) => row.page?.split("#")[0];
  const examples = new Set(rows.filter((row) => row.printed).map(pageOf));
  const prominence = (/** @type {Row} */ row) =>
    /^(party|mine)\//.test(row.id) && !row.collection
      ? 4
      : 2 * Number(row.game === currentGame()) + Number(examples.has(pageOf(row)));
  return (/** @type {Row} */ one, /** @type {Row} */ other) => prominence(other) - prominence(one);
}

class Picker {
  search = element("input", {
    type: "search",
    "aria-label": "Monster's name",
    placeholder: "Search by name",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
  });
  size = element("select", { "aria-label": "Size, for old-school monsters", hidden: "" });
  form = element("form", { role: "search" }, this.search, this.size);
  collection = element("select", { "aria-label": "Collection", hidden: "" }, new Option("All monsters", ""));
  everyVariant = element("input", { type: "checkbox" });
  choices = element("div", { class: "picker-choices" }, element("label", {}, this.everyVariant, " All versions"));
  list = element("ul");
  status = element("p", { role: "status" });
  /** @type {{row: Row, name: string}[]} */
  #rows = [];
  /** @type {Map<string, number>} */
  #picked = new Map();
  #failed = false;
  withParty = false;
  several = false;

  /**
   * @param {string | undefined} game
   * @param {(row: Row) => unknown} onPick
   */
  constructor(game, onPick) {
    this.game = game;
    this.onPick = onPick;
    if (!game || game === "5e") this.choices.append(find(document, ".menu .edition-switch").cloneNode(true));
    this.form.addEventListener("input", () => this.#show());
    for (const choice of [this.collection, this.everyVariant]) choice.addEventListener("input", () => this.#show());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.search.value.trim()) this.list.querySelector("button")?.click();
      this.search.select();
    });
  }

  async load() {
    this.status.replaceChildren("Loading the bestiary…");
    const loaded = await loadRows(this.game).catch(() => null);
    const monsters = loaded ?? myRows().filter((row) => !this.game || row.game === this.game);
    const rows = [...(this.withParty ? partyRows(this.game) : []), ...monsters];
    this.#failed = !loaded;
    rows.sort(byProminence(rows));
    this.#rows = rows.map((row) => ({ row, name: folded(row.name) }));
    const sizes = Object.keys(rows.findLast((row) => row.sizes)?.sizes ?? {});
    const options = sizes.map((size) => new Option(size === "unsized" ? "Size unknown" : capitalised(size), size));
    const { value } = this.size;
    this.size.replaceChildren(new Option("Usual size", ""), ...options);
    this.size.value = value;
    this.size.hidden = !sizes.length;
    this.collection.hidden = !offerCollections(this.collection, rows);
    this.#show();
  }

  /** The arrow keys move between the search box and the results. @param {KeyboardEvent} event */
  steer(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [this.search, ...findAll(this.list, "button")];
    const at = stops.indexOf(/** @type {HTMLElement} */ (event.target));
    if (!step || at < 0) return;
    event.preventDefault();
    stops[at + step]?.focus();
  }

  #show() {
    const query = folded(this.search.value);
    const { value: collection } = this.collection;
    const offered = this.#rows.filter(({ row }) =>
      collection ? row.collection === collection : this.everyVariant.checked || leads(row),
    );
    const found = offered.map(({ row, name }) => ({ row, score: fit(name, query) })).filter(({ score }) => score);
    found.sort((one, other) => other.score - one.score);
    const shown = found.slice(0, MOST_SHOWN).map(({ row }) => atSize(row, this.size.value) ?? row);
    this.list.replaceChildren(...shown.map((row) => this.#choice(row)));
    this.list.scrollTop = 0;
    this.status.replaceChildren(...this.#tally(found.length));
  }

  /** @param {number} count */
  #tally(count) {
    if (this.#failed) {
      const retry = element("button", { type: "button" }, "Try again");
      retry.addEventListener("click", () => this.load());
      return ["The bestiary didn't load. ", retry];
    }
    if (count > MOST_SHOWN) return [`Showing ${MOST_SHOWN} of ${count}. Type to narrow.`];
    if (count) return [`${count} found.`];
    const importer = element("a", { href: new URL("monsters/import/", ROOT).href }, "Import its stat block");
    const where = this.collection.value && ` in ${this.collection.value}`;
    return [`No ${this.game ? `${GAMES[this.game]} ` : ""}monster${where} has that name. `, importer];
  }

  /** @param {Row} row */
  #choice(row) {
    const about = [!this.game && GAMES[row.game], row.variant, outline(row)].filter(Boolean).join(" · ");
    const times = element("span", { class: "tag good" });
    const showTimes = () => times.replaceChildren(this.#picked.has(row.id) ? `×${this.#picked.get(row.id)}` : "");
    const button = element(
      "button",
      { type: "button", ...(this.several && { "data-repeats": row.id }) },
      element("span", {}, element("b", {}, row.name), " ", times, " ", element("small", {}, about)),
      " ",
      row.id.startsWith("party/")
        ? ""
        : element("span", {}, `DC ${row.dc ?? "–"} `, element("small", {}, `CM ${row.cm ?? "–"}`)),
    );
    button.addEventListener("click", () => {
      this.#picked.set(row.id, (this.#picked.get(row.id) ?? 0) + 1);
      showTimes();
      this.status.replaceChildren(`Picked ${row.name} ${times.textContent}.`);
      this.onPick(row);
    });
    showTimes();
    return element("li", {}, button);
  }
}
