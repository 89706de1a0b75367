/** The site's relays, and staying connected to one through bad wifi and a locked phone. */

import { isSmallEnough, nostr } from "./sealed.js";

/** @typedef {import("../vendor/nostr.js").AbstractRelay} Relay */

/** The page's security policy allows these and no others. */
export const RELAYS = (document.documentElement.dataset.relays ?? "").split(" ").filter(Boolean);
/** What they are called on the page. */
export const HOSTS = RELAYS.map((url) => new URL(url).host);

const CONNECT_MS = 8000;
const LONGEST_PAUSE_MS = 15_000;

/** Why nobody can go live or join here, if that is so. */
export function whyNeverLive() {
  if (!RELAYS.length) return "This copy of Gripbook has no relays, so a fight can’t be followed live on other devices.";
  if (!crypto.subtle) return "A live view is encrypted, and browsers allow that only on a site that starts with https.";
  return "";
}

/** What a GM or a player is told before anything is sent. */
export function relaysInWords() {
  return `${RELAYS.length > 1 ? "these relays" : "this relay"}: ${HOSTS.join(", ")}`;
}

/** Each try waits twice as long as the last. @param {number} failures */
export function pauseAfter(failures) {
  return Math.min(500 * 2 ** failures, LONGEST_PAUSE_MS);
}

/**
 * Connects, and connects again whenever the connection is lost, until the signal aborts.
 * @param {string} url
 * @param {(relay: Relay | null) => void} changed given each new connection, and null when it is lost
 * @param {AbortSignal} signal
 */
export async function stayConnected(url, changed, signal) {
  let failures = 0;
  let cutShort = () => {};
  // A socket that slept through a locked screen may be dead without knowing it.
  const afresh = () => {
    failures = -Infinity;
    cutShort();
  };
  for (const name of ["online", "offline"]) addEventListener(name, afresh, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || afresh(), { signal });
  signal.addEventListener("abort", afresh);

  while (!signal.aborted) {
    const began = Date.now();
    failures = Math.max(failures, 0);
    const relay = await unconnected(url);
    if (relay && !signal.aborted) {
      cutShort = () => hangUp(relay);
      await connection(relay, changed);
    }
    changed(null);
    if (Date.now() - began > LONGEST_PAUSE_MS) failures = Math.min(failures, 0);
    await new Promise((over) => {
      cutShort = () => over(null);
      setTimeout(over, pauseAfter(failures++));
    });
  }
}

/** Null if the library couldn't be fetched. @param {string} url */
async function unconnected(url) {
  const library = await nostr().catch(() => null);
  if (!library) return null;
  const verifyEvent = (/** @type {any} */ event) => isSmallEnough(event) && library.verifyEvent(event);
  return new library.AbstractRelay(url, { verifyEvent, enablePing: true });
}

/** The library says goodbye a moment after it is asked to, and the socket must still be open for that. @param {Relay} relay */
export function hangUp(relay) {
  relay.closeAllSubscriptions("");
  queueMicrotask(() => relay.close());
}

/** Lasts as long as the connection does. @param {Relay} relay @param {(relay: Relay) => void} opened */
function connection(relay, opened) {
  return new Promise((over) => {
    relay.onclose = () => over(null);
    relay.connect({ timeout: CONNECT_MS }).then(() => opened(relay), over);
  });
}
