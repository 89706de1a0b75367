/** The players' page. It follows a live link, shows a snapshot, or follows the fight in another window. */

import { setAddress } from "../layers.js";
import { find, findAll, within } from "../page.js";
import { drawBoard, fitToScreen } from "../table/board.js";
import { follow, joined, leave } from "../table/following.js";
import { relaysInWords, whyNeverLive } from "../table/relays.js";
import { LINK, LIVE } from "../table/sealed.js";
import { Seat } from "../table/seat.js";
import { watchFight } from "../table/second-screen.js";
import { ago } from "../table/source.js";
import { unpack, ViewError } from "../table/view.js";

/** @typedef {import("../table/source.js").Source} Source */

const SHARE = "#share=";

class Table {
  /** @type {import("../table/view.js").View | null} */
  view = null;
  /** @type {Source | null} */
  source = null;
  #opened = new AbortController();
  #stopped = false;

  /** @param {HTMLElement} main @param {AbortSignal} signal */
  constructor(main, signal) {
    this.main = main;
    this.isScreen = new URLSearchParams(location.search).has("screen");
    this.seat = new Seat(main, () => this.#draw());
    signal.addEventListener("abort", () => this.#opened.abort());
  }

  /** Starts afresh from the address. @param {boolean} agreed whether the player has just chosen to join */
  open(agreed = false) {
    this.#opened.abort();
    this.#opened = new AbortController();
    const { signal } = this.#opened;
    const show = (/** @type {import("../table/view.js").View} */ view) => {
      if (signal.aborted) return;
      this.view = view;
      this.#draw();
    };
    const changed = () => {
      if (signal.aborted) return;
      if (Boolean(this.source?.().stopped) === this.#stopped) this.drawStatus();
      else this.#draw();
    };
    const listener = { show, changed };
    const { hash } = location;
    const link = hash.startsWith(LIVE) ? hash.slice(LIVE.length) : !this.isScreen && joined()?.link;
    let part = "";
    this.view = this.source = null;
    if (hash.startsWith(SHARE)) this.#snapshot(hash.slice(SHARE.length), listener, signal);
    else if (link === false || link === undefined) [part, this.source] = ["about", watchFight(listener, signal)];
    else if (!LINK.test(link)) this.source = refusal(new ViewError("damaged").message);
    else if (whyNeverLive()) this.source = refusal(whyNeverLive());
    else if (agreed || link === joined()?.link) [part, this.source] = ["following", follow(link, listener, signal)];
    else part = "joining";
    this.main.dataset.showing = part;
    this.#draw();
  }

  /** @param {string} code @param {import("../table/source.js").Listener} listener @param {AbortSignal} signal */
  async #snapshot(code, listener, signal) {
    const view = await unpack(code).catch((/** @type {ViewError} */ error) => error);
    if (signal.aborted) return;
    if (view instanceof Error) this.source = refusal(view.message);
    else {
      const changed = Number.isFinite(view.taken) ? view.taken : undefined;
      this.source = () => ({ live: false, words: "This is a snapshot, so it doesn’t follow the fight.", changed });
      listener.show(view);
    }
    listener.changed();
  }

  #draw() {
    const { main, seat } = this;
    this.#stopped = Boolean(this.source?.().stopped);
    const view = this.view && this.#stopped ? withoutTurns(this.view) : this.view;
    const showing = main.dataset.showing === "about" && (view || this.#stopped) ? "" : main.dataset.showing;
    for (const part of findAll(main, "[data-part]")) part.hidden = part.dataset.part !== showing;
    for (const part of findAll(main, "[data-view], [data-turn]")) part.hidden = !view;
    this.drawStatus();
    if (!view) return;
    // A screen that everyone watches is nobody's own.
    const shared = main.classList.contains("big");
    drawBoard(main, view, shared ? undefined : seat.rowIn(view));
    if (!shared) seat.show(view);
    fitToScreen(main);
  }

  drawStatus() {
    const status = this.source?.();
    const line = find(this.main, "[data-state]");
    line.hidden = !status;
    line.classList.toggle("live", Boolean(status?.live));
    // Only the first is read out when it changes, since the second changes all the time.
    const texts = [status?.words ?? "", status?.changed ? `Last changed ${ago(status.changed)}.` : ""];
    findAll(line, "span").forEach((span, place) => {
      if (span.textContent !== texts[place]) span.textContent = texts[place];
    });
  }

  /** Large type that fills the window, for reading across a table. @param {boolean} big */
  setBig(big) {
    this.main.classList.toggle("big", big);
    this.keepAwake();
    this.#draw();
  }

  /** The browser lets go of the lock whenever the page is hidden. */
  async keepAwake() {
    this.lock?.release();
    const wanted = this.main.classList.contains("big") && !document.hidden;
    this.lock = wanted ? await navigator.wakeLock?.request().catch(() => null) : null;
  }
}

/** It is nobody's turn in a view that has stopped. @param {import("../table/view.js").View} view */
function withoutTurns(view) {
  return { ...view, round: 0, rows: view.rows.map((row) => ({ ...row, turn: "" })) };
}

/** @param {string} words @returns {Source} */
function refusal(words) {
  return () => ({ live: false, words });
}

/** @type {Record<string, (table: Table) => unknown>} */
const COMMANDS = {
  join: (table) => table.open(true),
  leave(table) {
    leave();
    setAddress(location.pathname);
    table.open();
  },
  big: (table) => table.setBig(true),
  small(table) {
    if (document.fullscreenElement) document.exitFullscreen();
    table.setBig(false);
  },
  full: () => document.documentElement.requestFullscreen?.().catch(() => {}),
};

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const table = new Table(main, signal);
  find(main, "[data-hosts]").textContent = relaysInWords();
  main.addEventListener("click", (event) => COMMANDS[within(event, "[data-command]")?.dataset.command ?? ""]?.(table));
  addEventListener("hashchange", () => location.hash === "#main" || table.open(), { signal });
  addEventListener("resize", () => fitToScreen(main), { signal });
  document.addEventListener("visibilitychange", () => table.keepAwake(), { signal });
  const timer = setInterval(() => table.drawStatus(), 1000);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    table.lock?.release();
  });
  table.open();
  if (table.isScreen) table.setBig(true);
}
