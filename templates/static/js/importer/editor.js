/** The open creature: what was read, what was worked out, and corrections as they are typed. */

import { morph } from "../morph.js";
import { element, ROOT } from "../page.js";
import { ask, PythonUnavailable } from "../python.js";

/** @typedef {import("./list.js").Monster} Monster */
/** @typedef {{label: string, run: () => void, primary?: boolean, forFights?: boolean}} Action */

/** Sends "toggle" when it opens or closes. */
export class Editor extends EventTarget {
  /** The open creature's. @type {string | null} */
  key = null;
  #form = element("form", { autocomplete: "off" });
  #actions = element("div", { class: "actions" });
  #undo = element("button", { type: "button" }, "Undo changes");
  element = element("div", { class: "editor" }, this.#actions, this.#form);

  /** @type {{creature: object, edits: Record<string, string>, changed: (monster: Monster) => void} | null} */
  #open = null;
  /** @type {Promise<boolean>} */
  #latest = Promise.resolve(true);

  constructor() {
    super();
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("input", ({ target }) => {
      const field = /** @type {HTMLInputElement} */ (target);
      if (this.#open)
        this.#open.edits[field.name] = field.type === "checkbox" ? (field.checked ? "yes" : "no") : field.value;
      this.refresh();
    });
    this.#undo.addEventListener("click", () => {
      if (this.#open) this.#open.edits = {};
      this.refresh();
    });
  }

  /**
   * @param {import("./list.js").Item} item
   * @param {Action[]} actions
   * @param {(monster: Monster) => void} changed
   */
  open({ key, monster }, actions, changed) {
    this.key = key;
    this.#open = { creature: monster.creature, edits: {}, changed };
    this.#actions.replaceChildren(...actions.map((action) => this.#button(action)), this.#undo);
    this.#form.replaceChildren(element("p", { class: "quiet" }, "Working it out…"));
    this.#offerFight(monster);
    this.element.remove();
    this.dispatchEvent(new Event("toggle"));
    this.refresh();
  }

  close() {
    this.key = this.#open = null;
    this.element.remove();
    this.dispatchEvent(new Event("toggle"));
  }

  refresh() {
    this.#latest = this.#ask();
  }

  /** Resolves once every correction has been applied: true, unless one of them is refused. */
  async settled(showRefusal = true) {
    if ((await this.#latest) || !showRefusal) return true;
    const refused = /** @type {HTMLElement | null} */ (this.#form.querySelector("[aria-invalid]"));
    refused?.closest("details")?.setAttribute("open", "");
    refused?.focus();
    return !refused;
  }

  async #ask() {
    const open = this.#open;
    if (!open) return true;
    const edits = JSON.stringify(open.edits);
    this.#undo.hidden = edits === "{}";
    try {
      const reply = await ask({ to: "importer", creature: open.creature, edits: open.edits, root: ROOT.href });
      if (edits !== JSON.stringify(open.edits)) return true;
      // A correction counts even if the GM has moved on before the reply.
      if (reply.monster) open.changed(reply.monster);
      if (open !== this.#open) return true;
      if (reply.error) {
        this.#form.replaceChildren(element("p", {}, `This can't be opened. ${reply.field ?? ""} ${reply.error}`));
      } else {
        morph(this.#form, reply.html);
        this.#offerFight(reply.monster);
      }
      return reply.valid;
    } catch (error) {
      // The page says so, and offers to try again.
      if (error instanceof PythonUnavailable) return true;
      throw error;
    }
  }

  /** @param {Monster} monster */
  #offerFight({ row }) {
    const lacking = !row.special && (row.dc === null || row.cm === null);
    this.#actions.querySelector("[data-for-fights]")?.toggleAttribute("disabled", lacking);
  }

  /** @param {Action} action */
  #button({ label, run, primary, forFights }) {
    const button = element("button", { type: "button", class: primary ? "primary" : "" }, label);
    button.toggleAttribute("data-for-fights", Boolean(forFights));
    button.addEventListener("click", run);
    return button;
  }
}
