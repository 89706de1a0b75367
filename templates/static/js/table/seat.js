/** “That's me”: the character whom this player has picked, and their card. Only the card needs Python. */

import { fill, morph } from "../morph.js";
import { element, find, within } from "../page.js";
import { notes } from "../store.js";

/** @typedef {import("./view.js").View} View */

export class Seat {
  /** A character's name, which lasts from one fight to the next. @type {string | null} */
  name = notes.get("me");
  /** @type {View | null} */
  #view = null;
  #facing = "";
  /** What the card on the screen, or on its way, rests on. */
  #asked = "";
  #hadTurn = false;
  #title = document.title;

  /** @param {HTMLElement} main @param {() => void} picked */
  constructor(main, picked) {
    this.main = main;
    this.card = find(main, "[data-card]");
    main.addEventListener("click", (event) => {
      const { me, facing, retry } = within(event, "[data-me], [data-facing], [data-retry]")?.dataset ?? {};
      if (facing) this.#facing = facing;
      if (facing || retry !== undefined) this.#ask(retry !== undefined);
      if (me === undefined) return;
      this.name = me || null;
      notes.set("me", this.name);
      this.#asked = "";
      fill(this.card);
      picked();
      find(main, me ? "[data-seat] h2" : "[data-seats] button").focus();
    });
  }

  /** Their row, if they are in this fight. @param {View} view */
  rowIn(view) {
    return view.rows.find((row) => row.seat && row.name === this.name);
  }

  /** @param {View} view */
  show(view) {
    const row = this.rowIn(view);
    this.#view = view;
    find(this.main, "[data-seat]").hidden = !row;
    find(this.main, "[data-seat] h2").textContent = row?.name ?? "";
    const names = row ? [] : view.rows.filter((each) => each.seat).map((each) => each.name);
    const key = (/** @type {string} */ name) =>
      element("button", { type: "button", "data-me": name }, element("small", {}, "That’s me:"), ` ${name}`);
    find(this.main, "[data-pick]").hidden = !names.length;
    fill(find(this.main, "[data-seats]"), ...names.map(key));
    const hasTurn = row?.turn === "now";
    document.title = hasTurn ? `Your turn · ${this.#title}` : this.#title;
    // A browser refuses to buzz before the page has been touched.
    if (hasTurn && !this.#hadTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
    this.#hadTurn = hasTurn;
    this.#ask();
  }

  async #ask(again = false) {
    const row = this.#view && this.rowIn(this.#view);
    if (!row) return;
    const request = { to: "card", root: "../", seats: this.#view?.seats, seat: row.seat, facing: this.#facing };
    const asked = JSON.stringify(request);
    if (asked === this.#asked && !again) return;
    this.#asked = asked;
    if (!this.card.querySelector("section")) this.#instead(row, "Working out what you can do…");
    try {
      const python = await import("../python.js");
      if (again) python.retry();
      const reply = await python.ask(request);
      if (asked !== this.#asked) return;
      if (reply.html) morph(this.card, reply.html);
      else this.#instead(row, `Your card can’t be worked out. ${reply.error}`);
    } catch {
      if (asked !== this.#asked) return;
      const retry = element("button", { type: "button", "data-retry": "" }, "Try again");
      this.#instead(row, "Your card couldn’t be worked out. Check your connection.", retry);
    }
  }

  /** What the view itself says of them. @param {import("./view.js").Row} row @param {string} why @param {Node[]} more */
  #instead(row, why, ...more) {
    const known = element("p", {}, element("b", {}, `You are ${row.label}.`), ` ${row.holds.join(" ")}`);
    fill(this.card, known, element("p", { class: "limits" }, why), ...more);
  }
}
