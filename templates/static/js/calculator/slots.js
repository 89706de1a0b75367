/** A calculator's creature slots. This looks their creatures up, and passes them to Python unread. */

import { element, find, findAll, toast } from "../page.js";
import { blank } from "./values.js";

/** @typedef {import("./form.js").Values} Values */

/** A creature couldn't be looked up, which is no fault of its id. */
export class BestiaryUnavailable extends Error {}

export class Slots {
  #form;
  #change;
  #boxes;
  /** The names that are known so far, by what a slot holds. @type {Map<string, string>} */
  #names = new Map();

  /**
   * @param {HTMLElement} page
   * @param {import("./form.js").Form} form
   * @param {(changes: Values, step?: string) => unknown} change sets fields, and asks for the answer again
   */
  constructor(page, form, change) {
    this.#form = form;
    this.#change = change;
    this.#boxes = new Map(findAll(page, "[data-slot]").map((box) => [box.dataset.field ?? "", box]));
    for (const [slot, box] of this.#boxes) {
      const pick = find(box, "[data-fill]");
      pick.addEventListener("click", () => this.pick(slot));
      find(box, "[data-clear]").addEventListener("click", () => {
        const name = find(box, "b").textContent;
        change({ ...blank(form.ends.get(slot) ?? []), [slot]: "" }, `Cleared ${name}.`);
        pick.focus();
      });
    }
  }

  /** For a request: the game and the stored creature for each id. One that nobody has is left for Python to refuse. */
  async creatures() {
    /** @type {Record<string, {game: string, creature: unknown}>} */
    const creatures = {};
    for (const slot of this.#form.relevant([...this.#boxes.keys()])) {
      const id = this.#form.values[slot].trim();
      // Anything else is a code, which holds the whole creature.
      const row = id.includes("/") && (await lookUp(id).catch(() => this.#unavailable(slot)));
      if (!row) continue;
      creatures[id] = { game: row.game, creature: row.creature };
      if (!this.#names.has(id)) this.name({ [slot]: row.name }, id);
    }
    return creatures;
  }

  /** @param {Values} names by slot @param {string} [held] what the slot held when its name was found */
  name(names, held) {
    for (const [slot, name] of Object.entries(names)) this.#names.set(held ?? this.#form.values[slot].trim(), name);
    this.show();
  }

  show() {
    for (const [slot, box] of this.#boxes) {
      const held = this.#form.values[slot].trim();
      const name = this.#names.get(held) ?? (held.includes("/") ? held : "A creature from a link");
      find(box, ".chosen").toggleAttribute("hidden", !held);
      if (held && find(box, "b").textContent !== name) find(box, "b").textContent = name;
    }
  }

  /** The only game whose creatures it takes, if it has one. @param {string} slot */
  gameOf(slot) {
    return this.#boxes.get(slot)?.dataset.slot;
  }

  /** @param {string} slot */
  async pick(slot) {
    const picker = await import("../monster-picker.js").catch(() => toast("The bestiary didn't load."));
    const party = this.#boxes.get(slot)?.hasAttribute("data-party");
    const game = this.gameOf(slot) || this.#form.shown("system") || undefined;
    const row = await (picker || null)?.pickMonster({ game, party, title: party ? "Pick a combatant" : undefined });
    if (!row) return;
    this.#names.set(row.id, row.name);
    this.#change(this.#form.replacing(slot, row.id), `Picked ${row.name}.`);
  }

  /** @param {string} slot @returns {never} */
  #unavailable(slot) {
    const again = element("button", { type: "button" }, "Try again");
    again.addEventListener("click", () => this.#change({}));
    const note = this.#boxes.get(slot)?.querySelector(".error");
    note?.replaceChildren("The bestiary didn't load. Nothing that you typed is lost. ", again);
    throw new BestiaryUnavailable("The bestiary didn't load");
  }
}

/** Most visits name no creature, so this code waits until one does. @param {string} id */
async function lookUp(id) {
  if (id.startsWith("party/")) return (await import("../party.js")).partyRows().find((row) => row.id === id);
  return (await import("../bestiary.js")).findRow(id.startsWith("mine/") ? id : id.toLowerCase());
}
