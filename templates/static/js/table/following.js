/** A player's end of a live link. Whatever a relay sends is dropped unless it is the GM's, whole, and newer. */

import { notes } from "../store.js";
import { hangUp, RELAYS, stayConnected } from "./relays.js";
import { filterFor, LINK, unseal } from "./sealed.js";
import { ago, PAUSED } from "./source.js";
import { unpack, ViewError } from "./view.js";

/** @typedef {{link: string, created: number, lead?: number} & Partial<import("./sealed.js").Message>} Joined `lead` is how far this device's clock is ahead of the GM's */

/** The GM's device sends something every minute, so this is two missed and a little more. */
const SILENCE_MS = 150_000;
const EVENING_MS = 6 * 3_600_000;

/** The link that this device has joined, with the last that came of it. @returns {Joined | null} */
export function joined() {
  const note = notes.get("following");
  return LINK.test(note?.link) ? note : null;
}

/** Whether the fight that this device follows is likely to be tonight's. */
export function isInPlay() {
  const { ended, sent = 0 } = joined() ?? {};
  return !ended && Date.now() - sent < EVENING_MS;
}

export function leave() {
  notes.set("following", null);
}

/**
 * @param {string} link
 * @param {import("./source.js").Listener} listener
 * @param {AbortSignal} signal
 * @returns {import("./source.js").Source}
 */
export function follow(link, listener, signal) {
  const before = joined();
  let last = before?.link === link ? before : { link, created: 0 };
  notes.set("following", last);
  /** For each relay that has been tried, whether it is answering. @type {Map<string, boolean>} */
  const answering = new Map();
  const ending = new AbortController();
  signal.addEventListener("abort", () => ending.abort());
  let outdated = "";
  // Events are opened one at a time, so that an older one can't finish after a newer.
  let opening = unpack(last.view).then(listener.show, () => {});

  /** @param {import("./sealed.js").NostrEvent} event @param {boolean} fresh whether it is being passed on as it is sent, and not from the relay's store */
  async function receive(event, fresh) {
    if (event.created_at <= last.created || ending.signal.aborted) return;
    try {
      const { view: code, ended, paused, changed, sent } = await unseal(link, event);
      const view = ended || (paused && !code) || code === last.view ? null : await unpack(code);
      if (ending.signal.aborted) return;
      last = { ...last, created: event.created_at, sent, ...(ended ? { ended } : { view: code, paused, changed }) };
      if (fresh) last.lead = Date.now() - sent;
      if (joined()?.link === link) notes.set("following", last);
      outdated = "";
      if (view) listener.show(view);
      if (ended) ending.abort();
    } catch (error) {
      if (!(error instanceof ViewError)) throw error;
      if (error.reason === "newer") outdated = error.message;
    }
    listener.changed();
  }

  /** @param {string} url @param {import("./relays.js").Relay | null} relay */
  async function subscribe(url, relay) {
    const answers = (/** @type {boolean} */ now) => {
      answering.set(url, now);
      listener.changed();
    };
    if (!relay) return answers(false);
    let fresh = false;
    relay.subscribe([await filterFor(link)], {
      onevent: (event) => {
        opening = opening.then(receive.bind(null, event, fresh));
      },
      oneose: () => {
        fresh = true;
        opening.then(() => answers(relay.connected));
      },
      onclose: () => relay.connected && hangUp(relay),
    });
  }

  for (const url of last.ended ? [] : RELAYS) stayConnected(url, (relay) => subscribe(url, relay), ending.signal);

  return () => {
    const { ended, paused, view, changed = 0, sent, lead = 0 } = last;
    const connected = [...answering.values()].includes(true);
    const trouble = () => {
      if (ended) return "Your GM has ended this live view. Ask for a new link to follow another fight.";
      if (outdated) return outdated;
      if (!connected) return answering.size < RELAYS.length ? "Connecting…" : "Not live: no relay can be reached.";
      if (!sent) return "Connected, and waiting for your GM’s fight.";
      if (Date.now() - sent - lead > SILENCE_MS)
        return `Not live: your GM’s device was last heard from ${ago(sent + lead)}.`;
      return paused ? PAUSED : "";
    };
    return {
      live: !trouble(),
      stopped: ended || paused,
      words: trouble() || "Live.",
      changed: view ? changed + lead : 0,
    };
  };
}
