/** Filters and sorts the list that the page arrives with. The address holds the filters, so Back returns to them. */

import { setAddress } from "../layers.js";
import { fit, folded, GAMES, myRows, offerCollections, outline } from "../bestiary.js";
import { onMyMonsters } from "../my-monsters.js";
import { element, find, findAll, ROOT } from "../page.js";
import { currentEdition, currentGame } from "../preferences.js";

/** @typedef {{line: HTMLElement, name: string, data: DOMStringMap}} Listed */
/** @typedef {Record<string, string | undefined>} Filters */

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const list = new MonsterList(main);
  const { form } = list;
  list.addMine({ game: currentGame(), ...Object.fromEntries(new URLSearchParams(location.search)) });
  form.addEventListener("input", ({ target }) => {
    // A collection may be for any game, and choosing one shouldn't show nothing.
    const chosen = target instanceof HTMLSelectElement && target.name === "collection" && target.value;
    list.change(chosen ? { game: "all" } : {});
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // A phone's Search key opens the only match, or else puts the keyboard away.
    const [first, second] = findAll(list.body, "a");
    if (first && !second) first.click();
    else find(form, "[type=search]").blur();
  });
  find(main, "[data-other-games]").addEventListener("click", () => list.change({ game: "all" }));
  find(main, "[data-clear]").addEventListener("click", () => {
    form.reset();
    list.change({ game: currentGame() });
  });
  document.addEventListener("gripbook:game", () => list.change({ game: currentGame() }), { signal });
  document.addEventListener("gripbook:edition", () => list.change({}), { signal });
  onMyMonsters(() => list.addMine(), signal);
}

class MonsterList {
  /** @type {Listed[]} */
  #mine = [];

  /** @param {HTMLElement} main */
  constructor(main) {
    this.main = main;
    /** @type {HTMLFormElement} */
    this.form = find(main, "form");
    this.body = find(main, "tbody");
    this.built = findAll(this.body, "tr").map(listed);
    // Until now the styles have chosen which variants show.
    this.body.dataset.filtered = "";
  }

  /** Only those that are set. @returns {Filters} */
  get filters() {
    return Object.fromEntries(
      [...new FormData(this.form)].map(([name, value]) => [name, String(value)]).filter(([, value]) => value),
    );
  }

  /** A value that a field doesn't offer is ignored. @param {Filters} filters */
  fill(filters) {
    for (const field of /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ (findAll(this.form, "[name]"))) {
      const value = filters[field.name];
      if (value === undefined) continue;
      if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = value === field.value;
      else if (field instanceof HTMLInputElement || [...field.options].some((option) => option.value === value))
        field.value = value;
    }
  }

  /** @param {Filters} filters */
  change(filters) {
    this.fill(filters);
    this.#show();
    const query = new URLSearchParams(/** @type {Record<string, string>} */ (this.filters));
    setAddress(`?${query}`);
  }

  /** @param {Filters} filters to set, once the device's collections are on offer */
  addMine(filters = {}) {
    this.#mine = myRows().map((row) => listed(lineFor(row)));
    const everything = [...this.#mine, ...this.built].map(({ data }) => data);
    find(this.form, ".collection").hidden = !offerCollections(find(this.form, "[name=collection]"), everything);
    this.fill(filters);
    this.#show();
  }

  #show() {
    const { game, ...filters } = this.filters;
    const query = folded(filters.q ?? "");
    const inAnyGame = oneOfEach(
      [...this.#mine, ...this.built].filter(({ name, data }) => fit(name, query) && passes(data, filters)),
    );
    const found = inAnyGame.filter(({ data }) => game === "all" || data.game === game);
    found.sort(filters.sort ? byFigure(filters.sort) : (one, other) => fit(other.name, query) - fit(one.name, query));
    this.body.replaceChildren(...found.map(({ line }) => line));

    const narrowed = Object.keys(filters).length > 0;
    const elsewhere = inAnyGame.length - found.length;
    find(this.main, "[data-count]").textContent = `${found.length || "None"} found`;
    find(this.main, "[data-other-games]").textContent = `${elsewhere} in other games`;
    find(this.main, "[data-other-games]").hidden = !elsewhere;
    find(this.main, "[data-clear]").hidden = !narrowed;
    find(this.main, "[data-featured]").hidden = narrowed;
    find(this.main, ".edition-switch").hidden = game !== "5e" && game !== "all";
    find(this.main, "table").hidden = !found.length;
  }
}

/**
 * @param {HTMLElement} line
 * @returns {Listed}
 */
function listed(line) {
  return { line, name: folded(find(line, "a").textContent ?? ""), data: { ...line.dataset } };
}

/** Of a creature's variants that passed, the one that leads for the reader, or else the first. @param {Listed[]} passed */
function oneOfEach(passed) {
  const leads = (/** @type {Listed} */ { data }) => data.leads?.includes(currentEdition());
  /** @type {Map<string | Listed, Listed>} */
  const chosen = new Map();
  for (const each of passed) {
    const creature = each.data.of ?? each;
    if (!chosen.has(creature) || leads(each)) chosen.set(creature, each);
  }
  for (const each of chosen.values()) {
    if (!each.data.variant) continue;
    /** @type {HTMLAnchorElement} */
    const link = find(each.line, "a");
    link.hash = leads(each) ? "" : each.data.variant;
  }
  return [...chosen.values()];
}

/**
 * @param {DOMStringMap} data
 * @param {Filters} filters
 */
function passes(data, { size, from, to, grappler, collection }) {
  const rank = Number(data.rank ?? Number.NaN);
  return (
    (!size || (data.size ?? "none") === size) &&
    (!from || rank >= Number(from)) &&
    (!to || rank <= Number(to)) &&
    (!grappler || "grappler" in data) &&
    (!collection || data.collection === collection)
  );
}

/** "dc" sorts by data-dc, lowest first, and "-dc" highest first. Creatures without the figure go last. @param {string} sort */
function byFigure(sort) {
  const [key, sign] = sort.startsWith("-") ? [sort.slice(1), -1] : [sort, 1];
  const value = (/** @type {Listed} */ { data }) => (data[key] ? sign * Number(data[key]) : Number.MAX_SAFE_INTEGER);
  return (/** @type {Listed} */ one, /** @type {Listed} */ other) => value(one) - value(other);
}

/** An imported creature's line, like those of pages/monsters.html. @param {import("../bestiary.js").Row} row */
function lineFor(row) {
  const link = element("a", { href: new URL(row.page, ROOT).href }, row.name);
  const about = [GAMES[row.game], outline(row), row.grappler && "grappler", row.collection ?? "imported"]
    .filter(Boolean)
    .join(" · ");
  const attack = row.attack === null || row.attack < 0 ? row.attack : `+${row.attack}`;
  const cells = [row.dc, attack, row.dice, row.cm].map((figure) =>
    element("td", {}, String(figure ?? "–").replace("-", "−")),
  );
  const line = element("tr", {}, element("th", { scope: "row" }, link, " ", element("small", {}, about)), ...cells);
  for (const key of ["game", "size", "rank", "dc", "cm", "grappler", "collection"]) {
    if (row[key] !== null && row[key] !== false) line.dataset[key] = row[key];
  }
  return line;
}
