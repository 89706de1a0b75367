/** What My card and the party page share: one saved record, and characters that come and go by link and file. */

import { discard } from "../bin.js";
import { setAddress } from "../layers.js";
import { Session } from "../fight/session.js";
import { copyLink, drawCode, sendLink } from "../fight/sharing.js";
import { dropCopy, Stage } from "../fight/stage.js";
import { base64 } from "../files.js";
import { watchTableOptions } from "../options.js";
import { element, within } from "../page.js";
import { ask, PythonUnavailable } from "../python.js";
import { download, StoreError } from "../store.js";

/** @typedef {import("../fight/session.js").Host} Host */

const SHARE = "#share=";
/** Python has the same limit, but a larger file isn't worth reading to be told so. */
const LARGEST_FILE = 10_000_000;

/** A page fills in `blank`, `ask`, `take` and `report`, and may add `commands`. */
export class Keeper {
  /** The buttons that are the page's to answer, by `data-command`. @type {Record<string, (button: HTMLElement) => unknown>} */
  commands = { copy: copyLink, send: sendLink, import: () => this.#chooseFile() };

  /**
   * @param {HTMLElement} main
   * @param {AbortSignal} signal
   * @param {import("../store.js").Shelf} shelf
   * @param {string} id of the one record
   */
  constructor(main, signal, shelf, id) {
    this.stage = new Stage(main, signal);
    this.signal = signal;
    this.shelf = shelf;
    this.id = id;
  }

  start() {
    const { stage, signal } = this;
    stage.element.addEventListener("click", (event) => {
      const button = within(event, "[data-command]");
      if (button) this.commands[button.dataset.command ?? ""](button);
    });
    let shown = stage.element.firstElementChild?.id;
    stage.element.addEventListener("drawn", () => {
      drawCode(stage.element);
      // A form may have been scrolled to its foot.
      if (shown !== stage.element.firstElementChild?.id) scrollTo(0, 0);
      shown = stage.element.firstElementChild?.id;
    });
    stage.follow(this.shelf, signal);
    watchTableOptions(() => stage.session?.refresh(), signal);
    addEventListener("hashchange", () => this.#followLink(), { signal });
    this.reopen();
    this.#followLink();
  }

  reopen() {
    const record = this.shelf.open(this.id);
    try {
      this.stage.open(new Session(this.shelf, record, this.blank(record), /** @type {any} */ (this)));
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.setAside(record, error.message);
    }
  }

  /** The data of a record that doesn't exist yet. @param {import("../store.js").Saved} _record @returns {Record<string, unknown>} */
  blank(_record) {
    return {};
  }

  /** @type {Host["show"]} */
  show(_session, reply) {
    this.stage.draw(reply);
  }

  /** There is only one record, so one that can't be read has to go before another is made. */
  setAside(/** @type {import("../store.js").Saved} */ record, /** @type {string} */ message) {
    const startAgain = async () => {
      if (!confirm("Delete the save that can't be read? The Backup page can bring it back for a while.")) return;
      await discard([[record, "A save that couldn't be read"]]);
      dropCopy(this.id);
      this.stage.notice("unreadable", null);
      this.reopen();
    };
    this.stage.clear();
    this.stage.notice("unreadable", message, {
      Export: () => download("unreadable save", record.raw()),
      "Start again": startAgain,
    });
  }

  /** The link stays in the address until it has been taken in, so a reload meanwhile loses nothing. */
  async #followLink() {
    if (!location.hash.startsWith(SHARE)) return;
    if (await this.#takeIn({ link: location.hash.slice(SHARE.length) }, () => this.#followLink())) {
      setAddress(location.pathname + location.search);
    }
  }

  #chooseFile() {
    const input = element("input", { type: "file" });
    const read = async () => {
      const file = input.files?.[0];
      if (file && file.size > LARGEST_FILE)
        this.#say("This file is far larger than any character. Nothing was changed.");
      else if (file) this.#takeIn({ file: await base64(file) }, read);
    };
    input.addEventListener("change", read);
    input.click();
  }

  /**
   * Whether Python gave an answer, good or bad.
   * @param {{link: string} | {file: string}} source
   * @param {() => void} again
   */
  async #takeIn(source, again) {
    this.stage.notice("arrival", "Reading the character…");
    try {
      const reply = await ask({ to: "receiving", ...source });
      if (this.signal.aborted || !this.stage.session) return false;
      this.#say(reply.error ? `${reply.error} Nothing was changed.` : reply.problems.slice(0, 3).join(" "));
      if (reply.document) this.stage.send(["arrive", reply.document]);
      return true;
    } catch (error) {
      if (!(error instanceof PythonUnavailable)) throw error;
      this.stage.notice("arrival", "It can't be opened until the rules engine has loaded.", { "Open it": again });
      return false;
    }
  }

  /** @param {string} message */
  #say(message) {
    this.stage.notice("arrival", message || null, { Dismiss: () => this.stage.notice("arrival", null) });
    if (message) scrollTo(0, 0);
  }
}
