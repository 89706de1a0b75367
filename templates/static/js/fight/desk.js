/** Which fight is open, and its dealings with Python. */

import { setAddress } from "../layers.js";
import { visit } from "../navigation.js";
import { find, ROOT, toast } from "../page.js";
import { exportCast } from "../party.js";
import { currentGame } from "../preferences.js";
import { ask, PythonUnavailable } from "../python.js";
import { newId, notes, StoreError } from "../store.js";
import { openArrival } from "./copies.js";
import { audienceOf, exportFight, exportRaw, fights, keepCast, optionsOf } from "./library.js";
import { Session } from "./session.js";
import { dropCopy, Stage } from "./stage.js";

/** @param {Session} session */
function requestFor({ data, stamp }) {
  return {
    ...{ to: "fight", root: "../", address: new URL("fight/", ROOT).href, game: currentGame(), stamp },
    ...{ origin: data.origin, revision: data.revision ?? 0, undone: data.undone, screen: data.screen ?? null },
    ...{ options: optionsOf(data), own_options: Boolean(data.options), audience: audienceOf(data) },
  };
}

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
    // Another tab may have opened a fight since, but the one that was last looked at is the one to come back to.
    document.addEventListener("visibilitychange", () => document.hidden || this.#noteAsLatest(), { signal });
    signal.addEventListener("abort", () => this.#noteAsLatest());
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
    this.#load(id, data, log);
    this.#remember();
  }

  /** @param {string} id @param {Record<string, unknown>} data @param {unknown[]} [log] */
  #load(id, data = {}, log) {
    const record = fights.open(id);
    try {
      const session = new Session(fights, record, { origin: id, undone: 0, entries: 0, ...data }, this);
      const { undone } = session.data;
      if (log) session.log = log;
      if (!Number.isInteger(undone) || undone < 0 || undone > session.log.length) throw record.refuse("damaged");
      this.#leave(id);
      this.stage.open(session);
      if (log) session.save();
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

  /** @param {import("../party.js").Cast} encounter @param {import("../party.js").Party} [party] */
  startEncounter(encounter, party) {
    this.startFight();
    this.tap(["add_encounter", encounter, party ?? null]);
  }

  /** Keeps the open fight out of the players' view, or lets it back in. @param {boolean} backstage */
  keepBackstage(backstage) {
    const { session } = this.stage;
    if (!session) return;
    session.data.backstage = backstage;
    if (session.save()) session.refresh();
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
    const options = this.tutorials[name].options ?? {};
    this.open(`tutorial-${name}`, { origin: newId(), tutorial: name, options, backstage: true });
    this.tap(["begin"]);
  }

  /** @type {import("./session.js").Host["ask"]} */
  async ask(session, tap) {
    const { data, stamp } = session;
    const next = newId();
    const request = { ...requestFor(session), next, tap };
    let reply = stamp ? await ask(request) : { unknown: true };
    if (reply.unknown) reply = await ask({ ...request, log: session.log, tutorial: this.tutorials[data.tutorial] });
    session.stamp = next;
    if (reply.error) throw new Error(reply.error, { cause: reply.cause });
    if (!reply.damaged) return reply;
    if (!session.closed) this.#setAside(session.record, `${session.record.refuse("damaged").message} ${reply.damaged}`);
    return null;
  }

  /** Whether no other tab has a fight that was played or looked at since this one. */
  get isLatest() {
    const latest = String(notes.get("fight"));
    return latest === this.stage.session?.record.id || !fights.open(latest).exists;
  }

  /** Changes whenever the players' view might. It is empty while taps are waiting, or the fight is kept from them. */
  get viewGrounds() {
    const { data, record, stamp } = this.stage.session ?? {};
    if (!data || !stamp || data.backstage || data.pending.length) return "";
    return JSON.stringify([record?.id, data.revision, data.entries, data.undone, optionsOf(data), audienceOf(data)]);
  }

  /** The reply has no `view` if a tap gets to Python first. @returns {Promise<{view?: string, error?: string}>} */
  async askForView() {
    if (!this.stage.session) return {};
    return ask({ ...requestFor(this.stage.session), for_players: true }).catch((error) => {
      if (error instanceof PythonUnavailable) return {};
      throw error;
    });
  }

  /** @type {import("./session.js").Host["take"]} */
  take({ data, log }, reply) {
    if (reply.entry || reply.undone !== data.undone) data.revision = (data.revision ?? 0) + 1;
    const dropped = data.undone + (reply.amends ? 1 : 0);
    if (reply.entry) log.splice(log.length - dropped, dropped, reply.entry);
    Object.assign(data, { undone: reply.undone, entries: log.length, screen: reply.screen, about: reply.about });
  }

  /** @type {import("./session.js").Host["show"]} */
  show({ data }, reply) {
    this.stage.draw(reply);
    if (reply.made?.gripbook === "fight") {
      openArrival(this, { ...reply.made, id: newId() });
      this.keepBackstage(Boolean(data.backstage));
    } else if (reply.made) this.receiveCast(reply.made, true);
  }

  /** @type {import("./session.js").Host["report"]} */
  report(session, problem) {
    const actions = { Export: () => exportFight(session.data, session.log) };
    this.stage.notice("storage", problem?.message ?? null, actions);
    if (!problem) this.#remember();
  }

  /** @type {import("./session.js").Host["reopen"]} */
  reopen(session) {
    session.closed = true;
    if (fights.open(session.record.id).exists) return this.#load(session.record.id);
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

  /** The address names the fight, so that each tab reloads its own. */
  #remember() {
    const record = this.stage.session?.record;
    if (this.signal.aborted || !record?.exists) return;
    this.#noteAsLatest();
    const search = `?id=${record.id}`;
    if (location.search !== search) setAddress(search + location.hash);
  }

  /** For an address that names no fight. */
  #noteAsLatest() {
    const record = this.stage.session?.record;
    if (record?.exists && notes.get("fight") !== record.id) notes.set("fight", record.id);
  }

  /** Takes in a party or an encounter that Python has checked. @param {import("../party.js").Cast} cast */
  async receiveCast(cast, madeHere = false) {
    const kind = cast.gripbook;
    const [pane, place] = kind === "party" ? ["add", "Add, and on the party page"] : ["encounters", "Encounters"];
    // The party page is where an arriving party is compared with its namesake.
    const asks = madeHere || kind !== "party";
    try {
      await keepCast(cast, () => asks && confirm(`Replace the saved “${cast.name}”? Cancel keeps both.`));
      toast(`“${cast.name}” is saved. You'll find it under ${place}.`);
      if (!madeHere) this.tap(["show", pane]);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      const dismiss = () => this.stage.notice(kind, null);
      this.stage.notice(kind, error.message, { [`Export the ${kind}`]: () => exportCast(cast), Dismiss: dismiss });
    }
  }
}
