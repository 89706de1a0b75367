/** Which fight is open, and its dealings with Python. */

import { setAddress } from "../layers.js";
import { visit } from "../navigation.js";
import { find, ROOT, toast } from "../page.js";
import { exportParty } from "../party.js";
import { currentGame } from "../preferences.js";
import { ask } from "../python.js";
import { newId, notes, StoreError } from "../store.js";
import { exportFight, exportRaw, fights, findCopy, keepParty, optionsOf, unusual } from "./library.js";
import { Session } from "./session.js";
import { dropCopy, Stage } from "./stage.js";

export class Desk {
  visit = visit;

  /**
   * @param {HTMLElement} main
   * @param {AbortSignal} signal
   */
  constructor(main, signal) {
    this.signal = signal;
    this.stage = new Stage(main, signal);
    /** The example fights, by name. @type {Record<string, any>} */
    this.tutorials = JSON.parse(find(main, "[data-tutorials]").dataset.tutorials ?? "{}");
  }

  get isEmpty() {
    const session = this.stage.session;
    return !session?.data.about?.combatants && !session?.data.pending.length;
  }

  /** @param {import("./session.js").Tap} tap */
  tap(tap) {
    this.stage.send(tap);
  }

  /**
   * Opens a stored fight, or a new one with this data. One that can't be read is left alone, with a notice.
   * @param {string} id
   * @param {Record<string, unknown>} data
   * @param {unknown[]} [log] for a fight that has just arrived
   */
  open(id, data = {}, log) {
    const record = fights.open(id);
    try {
      const session = new Session(fights, record, { origin: id, undone: 0, entries: 0, ...data }, this);
      const { undone } = session.data;
      if (log) session.log = log;
      if (!Number.isInteger(undone) || undone < 0 || undone > session.log.length) throw record.refuse("damaged");
      this.#leave(id);
      this.stage.open(session);
      if (log) session.save();
      if (record.exists) this.#remember(id);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.#setAside(record, error.message);
    }
  }

  /** The fight that was last open, or else the last one saved. @param {{tutorials?: boolean}} wanted */
  openLatest({ tutorials = true } = {}) {
    const last = fights.open(String(notes.get("fight")));
    const suits = (/** @type {any} */ record) => record.exists && (tutorials || !record.data?.tutorial);
    const latest = suits(last) ? last : fights.list().find((record) => !record.problem && suits(record));
    this.open(latest?.id ?? newId());
  }

  /** @param {import("../party.js").Party} [party] */
  startFight(party) {
    this.open(newId());
    this.stage.session?.save();
    if (party) this.tap(["add_party", party, "add"]);
  }

  /** @param {string} id */
  switchTo(id) {
    if (id !== this.stage.session?.record.id) this.open(id);
    this.tap(["show", ""]);
  }

  /** Carries on from where it was left, if it has been started. @param {string} name */
  startTutorial(name) {
    if (!Object.hasOwn(this.tutorials, name)) {
      toast("There is no tutorial of that name.");
      return this.openLatest();
    }
    this.open(`tutorial-${name}`, { origin: newId(), tutorial: name, options: this.tutorials[name].options ?? {} });
    this.tap(["begin"]);
  }

  /**
   * Takes in a fight or party that Python has checked. Nothing is replaced, and nothing is added twice.
   * @param {any} arrived
   * @param {boolean} madeHere
   */
  receive(arrived, madeHere = false) {
    if (arrived.gripbook === "party") return this.#receiveParty(arrived, madeHere);
    const copy = !madeHere && findCopy(arrived);
    if (copy) {
      toast("That fight is already on this device, so here it is.");
      return this.switchTo(copy.id);
    }
    const options = unusual(arrived.options) ? arrived.options : null;
    if (options && !madeHere) toast("This fight keeps the table options that it came with.");
    const data = { origin: arrived.id, undone: arrived.undone, entries: arrived.log.length, options };
    this.open(newId(), data, arrived.log);
    // A tap saves its title for the list of fights.
    this.tap(["show", ""]);
  }

  /** @type {import("./session.js").Host["ask"]} */
  async ask(session, tap) {
    const { data, stamp } = session;
    const next = newId();
    const request = {
      ...{ to: "fight", root: "../", address: new URL("fight/", ROOT).href, game: currentGame(), stamp, next, tap },
      ...{ origin: data.origin, undone: data.undone, screen: data.screen ?? null },
      ...{ options: optionsOf(data), own_options: Boolean(data.options) },
    };
    let reply = stamp ? await ask(request) : { unknown: true };
    if (reply.unknown) reply = await ask({ ...request, log: session.log, tutorial: this.tutorials[data.tutorial] });
    session.stamp = next;
    if (reply.error) throw new Error(reply.error, { cause: reply.cause });
    if (!reply.damaged) return reply;
    if (!session.closed) this.#setAside(session.record, `${session.record.refuse("damaged").message} ${reply.damaged}`);
    return null;
  }

  /** @type {import("./session.js").Host["take"]} */
  take({ data, log }, reply) {
    if (reply.entry) log.splice(log.length - data.undone, data.undone, reply.entry);
    Object.assign(data, { undone: reply.undone, entries: log.length, screen: reply.screen, about: reply.about });
  }

  /** @type {import("./session.js").Host["show"]} */
  show(_session, reply) {
    this.stage.draw(reply);
    if (reply.made) this.receive(reply.made, true);
  }

  /** @type {import("./session.js").Host["report"]} */
  report(session, problem) {
    const actions = { Export: () => exportFight(session.data, session.log) };
    this.stage.notice("storage", problem?.message ?? null, actions);
    if (!problem) this.#remember(session.record.id);
  }

  /** @type {import("./session.js").Host["reopen"]} */
  reopen(session) {
    session.closed = true;
    if (fights.open(session.record.id).exists) return this.open(session.record.id);
    toast("This fight was deleted in another tab.");
    this.openLatest();
  }

  /** A fight in which nothing happened isn't worth keeping; one that couldn't be saved is. @param {string} next */
  #leave(next) {
    const session = this.stage.session;
    if (!session || session.record.id === next || session.record.problem) return;
    if (session.unsaved && session.log.length) {
      const kind = `unsaved-${session.record.id}`;
      this.stage.notice(kind, `“${session.data.about?.title}” could not be saved. Export it to keep it.`, {
        Export: () => exportFight(session.data, session.log),
        Dismiss: () => this.stage.notice(kind, null),
      });
    } else if (!session.log.length && !session.data.pending.length && !session.record.stale) {
      session.record.remove();
      dropCopy(session.record.id);
    }
  }

  /** @param {import("../store.js").Saved} record @param {string} message */
  #setAside(record, message) {
    const dismiss = () => this.stage.notice("unreadable", null);
    this.stage.notice("unreadable", message, { Export: () => exportRaw(record), Dismiss: dismiss });
    this.open(newId());
  }

  /** The address names the fight, so that each tab reloads its own. @param {string} id */
  #remember(id) {
    if (this.signal.aborted || location.search === `?id=${id}`) return;
    notes.set("fight", id);
    setAddress(`?id=${id}${location.hash}`);
  }

  /** @param {import("../party.js").Party} party @param {boolean} madeHere */
  #receiveParty(party, madeHere) {
    const replaces = () => madeHere && confirm(`Replace the saved “${party.name}”? Cancel keeps both.`);
    try {
      keepParty(party, replaces);
      toast(`“${party.name}” is saved. You'll find it under Add, and on the party page.`);
      if (!madeHere) this.tap(["show", "add"]);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      const dismiss = () => this.stage.notice("party", null);
      this.stage.notice("party", error.message, { "Export the party": () => exportParty(party), Dismiss: dismiss });
    }
  }
}
