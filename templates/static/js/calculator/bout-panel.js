/** What a calculator's page shows of its bouts: the steps so far, the earlier bouts, and any trouble with saving. */

import { discard, undoing } from "../bin.js";
import { element, find, findAll, toast } from "../page.js";
import { StoreError } from "../store.js";
import { boutsOf } from "./bout-records.js";

/** @typedef {import("../store.js").Saved} Saved */

/** How many earlier bouts are listed at a time. */
const LISTED = 8;

export class BoutPanel {
  #page;
  #tool;
  #current;
  #madeRoom;
  /** @type {HTMLDetailsElement} */
  #earlier;
  #most = LISTED;
  /** @type {{steps?: object[], undone?: number}} */
  #shown = {};

  /**
   * @param {HTMLElement} page
   * @param {() => string} current the id of the bout on the page
   * @param {() => unknown} madeRoom called after a bout is deleted
   */
  constructor(page, current, madeRoom) {
    this.#page = page;
    this.#tool = page.dataset.calculator ?? "";
    this.#current = current;
    this.#madeRoom = madeRoom;
    this.#earlier = find(page, ".earlier");
    this.#earlier.hidden = false;
    this.#earlier.addEventListener("toggle", () => this.list());
    find(this.#earlier, "[data-more]").addEventListener("click", () => {
      this.#most += LISTED;
      this.list();
    });
  }

  /** @param {import("./log.js").Log} log */
  show({ steps, done, undone }) {
    if (steps === this.#shown.steps && undone === this.#shown.undone) return;
    this.#shown = { steps, undone };
    const history = find(this.#page, ".history");
    history.hidden = !steps.length;
    this.#page.toggleAttribute("data-can-undo", done.length > 0);
    this.#page.toggleAttribute("data-can-redo", undone > 0);
    // A button that is really disabled would drop the focus when the last step is undone.
    find(history, "[data-undo]").setAttribute("aria-disabled", String(!done.length));
    find(history, "[data-redo]").setAttribute("aria-disabled", String(!undone));
    find(history, "ol").replaceChildren(...done.map((step) => element("li", {}, step.text)).reverse());
  }

  /** Draws the earlier bouts, if they are unfolded. */
  list() {
    if (!this.#earlier.open) return;
    const others = boutsOf(this.#tool).filter((record) => record.id !== this.#current());
    find(this.#earlier, "ul").replaceChildren(...others.slice(0, this.#most).map((record) => this.#row(record)));
    find(this.#earlier, "[data-none]").hidden = others.length > 0;
    find(this.#earlier, "[data-more]").hidden = others.length <= this.#most;
  }

  /**
   * One that has been dismissed stays down until the message changes.
   * @param {string | null} message null takes it down
   * @param {Record<string, () => void>} actions by label
   */
  notice(message, actions = {}) {
    const box = find(this.#page, "[data-bout-notice]");
    if (find(box, "p").textContent === (message ?? "")) return;
    const show = (/** @type {boolean} */ shown) => {
      box.hidden = !shown;
      this.#page.toggleAttribute("data-noticing", shown);
    };
    show(Boolean(message));
    find(box, "p").textContent = message;
    for (const button of findAll(box, "button")) button.remove();
    for (const [label, run] of Object.entries({ ...actions, Dismiss: () => show(false) })) {
      box.appendChild(element("button", { type: "button" }, label)).addEventListener("click", run);
    }
  }

  /** @param {Saved} record */
  #row(record) {
    const { title, last } = record.data;
    const when = new Date(record.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const about = element("small", {}, `${when} · ${last || "Nothing played yet"}`);
    const link = element("a", { href: `?bout=${encodeURIComponent(record.id)}` }, element("b", {}, title), " ", about);
    const remove = element("button", { type: "button", "aria-label": `Delete ${title}` }, "Delete");
    remove.addEventListener("click", () => this.#remove(record));
    return element("li", {}, link, remove);
  }

  /** @param {Saved} record */
  async #remove(record) {
    const { title } = record.data;
    try {
      const batch = await discard([[record, title]]);
      if (!record.exists)
        toast(
          `Deleted ${title}.`,
          undoing(batch, () => this.list()),
        );
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      toast(error.message);
    }
    this.#madeRoom();
    this.list();
  }
}
