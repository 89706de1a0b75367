/** My card. It runs as the fight screen does: Python draws it, and every tap is saved first. */

import "../advice.js";
import { Session } from "../fight/session.js";
import { dropCopy, Stage } from "../fight/stage.js";
import { tableOptions, watchTableOptions } from "../options.js";
import { within } from "../page.js";
import { cards, MY_CARD } from "../party.js";
import { currentGame } from "../preferences.js";
import { ask } from "../python.js";
import { download, FORMAT, StoreError } from "../store.js";

/** @typedef {import("../fight/session.js").Host} Host */

class Wallet {
  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  reopen() {
    const record = cards.open(MY_CARD);
    try {
      const typed = record.exists ? {} : { system: currentGame() };
      this.stage.open(new Session(cards, record, { card: null, screen: null, typed }, this));
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.#setAside(record, error.message);
    }
  }

  /** @type {Host["ask"]} */
  async ask({ data, record }, tap) {
    const { card, screen } = data;
    const reply = await ask({ to: "card", root: "../", options: tableOptions(), card, screen, tap });
    if (reply.error) throw new Error(reply.error, { cause: reply.cause });
    if (!reply.damaged) return reply;
    this.#setAside(record, `${record.refuse("damaged").message} ${reply.damaged}`);
    return null;
  }

  /** @type {Host["take"]} */
  take({ data }, { card, screen }) {
    Object.assign(data, { card, screen });
  }

  /** @type {Host["show"]} */
  show(_session, reply) {
    this.stage.draw(reply);
  }

  /** @type {Host["report"]} */
  report({ data }, problem) {
    const party = { gripbook: "party", format: FORMAT, name: "My card", game: data.card?.game };
    const save = () => download("my card", JSON.stringify({ ...party, members: [data.card.character] }, null, 1));
    this.stage.notice("storage", problem?.message ?? null, data.card ? { Export: save } : {});
  }

  /** There is only one card, so one that can't be read has to go before another is made. */
  #setAside(/** @type {import("../store.js").Saved} */ record, /** @type {string} */ message) {
    const startAgain = () => {
      if (!confirm("Delete the card that can't be read? This can't be undone.")) return;
      record.remove();
      dropCopy(MY_CARD);
      this.stage.notice("unreadable", null);
      this.reopen();
    };
    this.stage.clear();
    this.stage.notice("unreadable", message, {
      Export: () => download("unreadable card", record.raw()),
      "Start again": startAgain,
    });
  }
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const stage = new Stage(main, signal);
  stage.element.addEventListener("click", async (event) => {
    if (!within(event, '[data-command="bestiary"]')) return;
    const { pickMonster } = await import("../monster-picker.js");
    const row = await pickMonster({ game: stage.session?.data.card.game, title: "Pick your foe" });
    if (row) stage.send(["monster", row]);
  });
  let shown = stage.element.firstElementChild?.id;
  stage.element.addEventListener("drawn", () => {
    // A form may have been scrolled to its foot.
    if (shown !== stage.element.firstElementChild?.id) scrollTo(0, 0);
    shown = stage.element.firstElementChild?.id;
  });
  stage.follow(cards, signal);
  watchTableOptions(() => stage.session?.refresh(), signal);
  new Wallet(stage).reopen();
}
