/** The party page. Each party is a record of its own; what is on the screen, and half typed, is kept beside them. */

import { discard, keepLeavers } from "../bin.js";
import { tableOptions } from "../options.js";
import { ROOT } from "../page.js";
import { exportCast, isParty, parties } from "../party.js";
import { currentGame } from "../preferences.js";
import { ask } from "../python.js";
import { Keeper } from "../sheet/keeper.js";
import { download, FORMAT, Shelf, StoreError } from "../store.js";

/** @typedef {import("../fight/session.js").Host} Host */
/** @typedef {import("../store.js").Saved} Saved */

const desks = new Shelf("desk", FORMAT);

class Roster extends Keeper {
  /** @type {Keeper["blank"]} */
  blank(record) {
    if (record.exists) return {};
    return parties.list().length ? { screen: {} } : { screen: null, typed: { system: currentGame() } };
  }

  /** @type {Host["ask"]} */
  async ask(session, tap) {
    const records = parties.list();
    const readable = Object.fromEntries(records.filter(({ problem }) => !problem).map(({ id, data }) => [id, data]));
    const page = { root: "../", site: ROOT.href, options: tableOptions() };
    const reply = await ask({ to: "party", ...page, parties: readable, screen: session.data.screen, tap });
    if (reply.error) throw new Error(reply.error, { cause: reply.cause });
    // Whoever has the session now will play this tap, so it mustn't be stored twice.
    if (session.closed || (tap && session.record.stale)) return { ...reply, writes: {} };
    for (const record of records) this.#noteIfUnreadable(record, reply.unreadable[record.id]);
    try {
      for (const [id, party] of Object.entries(reply.writes))
        await store(records.find((each) => each.id === id) ?? parties.open(id), party);
      return reply;
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      if (error.reason === "conflict") return this.ask(session, tap);
      // The form stays as it was typed.
      const [unsaved] = Object.values(reply.writes);
      this.stage.notice("unsaved", error.message, {
        Export: () => exportCast(unsaved),
        Dismiss: () => this.stage.notice("unsaved", null),
      });
      return { ...(await this.ask(session, null)), refused: "That wasn't saved." };
    }
  }

  /** @type {Host["take"]} */
  take({ data }, { screen }) {
    data.screen = screen;
  }

  /** @type {Host["report"]} */
  report(_session, problem) {
    this.stage.notice("storage", problem?.message ?? null);
  }

  /** @param {Saved} record @param {string | undefined} why */
  #noteIfUnreadable(record, why) {
    const kind = `party-${record.id}`;
    const problem = record.problem ?? (why ? new StoreError("damaged") : null);
    const remove = async () => {
      if (!confirm("Delete the party that can't be read? The Backup page can bring it back for a while.")) return;
      await discard([[record, "A party that couldn't be read"]]);
      this.stage.notice(kind, null);
    };
    const actions = { Export: () => download("unreadable party", record.raw()), Delete: remove };
    this.stage.notice(kind, problem && `One party can't be shown. ${problem.message} ${why ?? ""}`, actions);
  }
}

/** @param {Saved} record @param {import("../party.js").Party | null} party null deletes it */
async function store(record, party) {
  if (record.stale) throw new StoreError("conflict");
  const was = record.data;
  if (!party) return discard([[record, was?.name ?? "A party"]]);
  record.save(party);
  if (isParty(was)) keepLeavers(was, party.members);
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const roster = new Roster(main, signal, desks, "party");
  roster.commands.export = (button) => exportCast(parties.open(button.dataset.party).data);
  parties.watch(() => roster.stage.session?.refresh(), signal);
  roster.start();
}
