/** Between the GM's fight and another window of the same browser. Nothing here touches the network. */

import { notes } from "../store.js";
import { PAUSED } from "./source.js";
import { unpack } from "./view.js";

const CHANNEL = "gripbook:table";
const ASK_EVERY_MS = 3000;
const SILENCE_MS = 7000;
/** A window in the background may be allowed to ask only once a minute. */
const STILL_WATCHING_MS = 90_000;

/** @param {(message: any) => void} heard @param {AbortSignal} signal */
function open(heard, signal) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = (event) => heard(event.data);
  signal.addEventListener("abort", () => channel.close());
  return (/** @type {object} */ message) => signal.aborted || channel.postMessage(message);
}

/** The fight's end. */
export class Screens {
  #asked = 0;

  /** @param {() => void} asked @param {AbortSignal} signal */
  constructor(asked, signal) {
    this.post = open((message) => {
      if (!message.asking) return;
      this.#asked = Date.now();
      asked();
    }, signal);
    this.post({ opened: true });
  }

  get areWatching() {
    return Date.now() - this.#asked < STILL_WATCHING_MS;
  }

  /** With an empty view a screen keeps the one that it has, and with null it says that it is paused. @param {string | null} view */
  show(view) {
    this.post({ view });
  }
}

/** The screen's end. @param {import("./source.js").Listener} listener @param {AbortSignal} signal @returns {import("./source.js").Source} */
export function watchFight(listener, signal) {
  /** @type {{code: string, changed: number} | null} */
  let last = notes.get("second-screen");
  let heard = 0;
  let paused = false;
  const show = async (/** @type {string} */ code) => {
    const view = await unpack(code).catch(() => null);
    if (view && code === last?.code) listener.show(view);
  };
  const post = open(({ opened, view }) => {
    if (opened) post({ asking: true });
    if (view === undefined) return;
    heard = Date.now();
    if (view !== "") paused = view === null;
    if (view && view !== last?.code) {
      last = { code: view, changed: heard };
      notes.set("second-screen", last);
      show(view);
    }
    listener.changed();
  }, signal);

  const ask = () => post({ asking: true });
  const timer = setInterval(ask, ASK_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", ask, { signal });
  ask();
  if (last) show(last.code);

  return () => {
    const open = Date.now() - heard < SILENCE_MS;
    const absent = last ? "Waiting for the GM to open the fight again." : "No fight is open in this browser.";
    const words = !open ? absent : paused ? PAUSED : "Following the fight in this browser.";
    return { live: open && !paused, stopped: paused, words, changed: last?.changed };
  };
}
