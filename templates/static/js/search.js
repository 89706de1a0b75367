/** The search dialog. */

import { element, findAll, ROOT } from "./page.js";
import { lookUp, prepare } from "./search/finder.js";
import { loadStyles, openSheet } from "./sheet.js";

const SUGGESTIONS = ["break free", "pin", "choke", "trip", "throw", "ogre"];

let lastQuery = "";

export async function open() {
  prepare();
  const styles = await loadStyles("search");
  if (!styles) return;
  const search = new Search();
  const dialog = openSheet("Search", "search", search.form, search.status, search.offers, search.list);
  dialog.addEventListener("close", () => styles.remove());
  dialog.addEventListener("keydown", (event) => {
    // In a search box, the browser would only clear the text.
    if (event.key === "Escape") dialog.close();
    else search.steer(event);
  });
  search.ask(lastQuery);
  search.box.select();
}

class Search {
  box = element("input", {
    type: "search",
    "aria-label": "Search the site",
    placeholder: "A rule, monster or tool",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  form = element("form", { role: "search" }, this.box);
  status = element("p", { role: "status", class: "quiet" });
  offers = element("div", { class: "actions" });
  list = element("ul", { "aria-label": "Results" });
  /** Counts queries, so that a slow answer never replaces a newer one. */
  #latest = 0;

  constructor() {
    this.box.addEventListener("input", () => this.#answer());
    this.form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if ((await this.#answer()) && this.box.isConnected) this.list.querySelector("a")?.click();
    });
  }

  /** @param {string} query */
  ask(query) {
    this.box.value = query;
    this.box.focus();
    this.#answer();
  }

  /** The arrow keys move between the box and the results. @param {KeyboardEvent} event */
  steer(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [this.box, ...findAll(this.list, "a")];
    stops[Math.max(0, stops.indexOf(/** @type {HTMLElement} */ (document.activeElement)) + step)]?.focus();
  }

  /** Resolves to whether the list now answers what is in the box. */
  async #answer() {
    const mine = ++this.#latest;
    const query = this.box.value.trim();
    lastQuery = query;
    this.list.setAttribute("aria-busy", "true");
    const slow = setTimeout(() => mine === this.#latest && this.status.replaceChildren("Searching…"), 300);
    const hits = await lookUp(query).catch(() => null);
    clearTimeout(slow);
    if (mine !== this.#latest) return false;

    this.list.replaceChildren(...(hits ?? []).map(result));
    this.list.setAttribute("aria-busy", "false");
    if (!hits) this.#say("Search didn't load. Check the connection.", this.#offer("Try again", query));
    else if (hits.length) this.#say(hits.length === 1 ? "1 result" : `${hits.length} results`);
    else {
      const offers = SUGGESTIONS.map((words) => this.#offer(words, words));
      this.#say(query ? `Nothing found for “${query}”. Try other words:` : "Everyday words work too:", ...offers);
    }
    return true;
  }

  /** @param {string} message @param {HTMLElement[]} offers */
  #say(message, ...offers) {
    this.status.textContent = message;
    this.offers.replaceChildren(...offers);
  }

  /** @param {string} label @param {string} query */
  #offer(label, query) {
    const button = element("button", { type: "button" }, label);
    button.addEventListener("click", () => this.ask(query));
    return button;
  }
}

/** @param {import("./search/finder.js").Hit} hit */
function result({ address, title, place, text }) {
  const link = element(
    "a",
    { href: new URL(address, ROOT).href },
    element("b", {}, title),
    " ",
    element("small", {}, place),
    " ",
    element("span", {}, text.slice(0, 200)),
  );
  // A rule opens over a tool, so that looking one up doesn't leave the fight.
  if (/^rul\w+\/.*#/.test(address) && document.querySelector("main[data-tool]")) link.dataset.rule = "";
  return element("li", {}, link);
}
