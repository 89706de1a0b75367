/** A live link, and the events that go with it: encrypted with the link's key, and signed by the GM's device. */

import { FORMAT } from "../store.js";
import { fromBase64, toBase64, ViewError } from "./view.js";

/** @typedef {import("../vendor/nostr.js").NostrEvent} NostrEvent */
/** @typedef {{view?: string, paused?: boolean, ended?: boolean, changed: number, sent: number}} Message times are in milliseconds */

export const LIVE = "#live=";
/** A link is the GM's public key and then the key that encrypts, 32 bytes each. */
export const LINK = /^[\w-]{86}$/;
/** NIP-78's kind for an app's own data. A relay keeps only the latest for each author and `d` tag. */
const KIND = 30078;
const TOPIC = "gripbook-table";
const KEPT_SECONDS = 30 * 24 * 60 * 60;
const LONGEST_CONTENT = 48_000;
const NONCE = 12;

/** @type {Promise<typeof import("../vendor/nostr.js")> | undefined} */
let loading;
let failures = 0;

/** The library, which only those who go live or join ever fetch. */
export function nostr() {
  // Chrome remembers that an address failed to load, so each new try needs another.
  loading ??= import(`../vendor/nostr.js${failures ? `?${failures}` : ""}`).catch((error) => {
    failures += 1;
    loading = undefined;
    throw error;
  });
  return loading;
}

/** The `secret` signs, and never leaves this device. */
export async function newLink() {
  const { generateSecretKey, getPublicKey, bytesToHex, hexToBytes } = await nostr();
  const secret = generateSecretKey();
  const both = [...hexToBytes(getPublicKey(secret)), ...crypto.getRandomValues(new Uint8Array(32))];
  const link = toBase64(new Uint8Array(both)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return { secret: bytesToHex(secret), link };
}

/**
 * Encrypts a message, and gives a function that signs it at once. Its caller can then pick a time that no other tab has used.
 * @param {{secret: string, link: string}} keys
 * @param {Message} message
 * @returns {Promise<(after: number) => NostrEvent>} `after` is the `created_at` of the event that this one replaces
 */
export async function seal({ secret, link }, message) {
  const { finalizeEvent, hexToBytes } = await nostr();
  const iv = crypto.getRandomValues(new Uint8Array(NONCE));
  const plain = new TextEncoder().encode(JSON.stringify({ format: FORMAT, ...message }));
  const cipher = new Uint8Array(await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await keyOf(link), plain));
  const content = toBase64(new Uint8Array([...iv, ...cipher]));
  return (after) => {
    // Of two events in one second, a relay keeps whichever has the lower id.
    const created_at = Math.max(Math.floor(Date.now() / 1000), after + 1);
    const tags = [
      ["d", TOPIC],
      ["expiration", String(created_at + KEPT_SECONDS)],
    ];
    return finalizeEvent({ kind: KIND, created_at, tags, content }, hexToBytes(secret));
  };
}

/** What to ask a relay for. The library drops whatever doesn't match it. @param {string} link */
export async function filterFor(link) {
  const { bytesToHex } = await nostr();
  return { kinds: [KIND], authors: [bytesToHex(fromBase64(link).slice(0, 32))], "#d": [TOPIC] };
}

/** Checked before the signature, which takes longer. @param {NostrEvent} event */
export function isSmallEnough(event) {
  return event.content.length <= LONGEST_CONTENT;
}

/** For an event whose signature is good. Throws a ViewError. @param {string} link @param {NostrEvent} event @returns {Promise<Message>} */
export async function unseal(link, event) {
  const message = await decrypted(link, event.content).catch(() => null);
  if (message?.format > FORMAT) throw new ViewError("newer");
  if (![message?.changed, message?.sent].every(Number.isFinite)) throw new ViewError("damaged");
  return message;
}

/** @param {string} link @param {string} content */
async function decrypted(link, content) {
  const bytes = fromBase64(content);
  const how = { name: "AES-GCM", iv: bytes.slice(0, NONCE) };
  return JSON.parse(new TextDecoder().decode(await crypto.subtle.decrypt(how, await keyOf(link), bytes.slice(NONCE))));
}

/** @param {string} link */
function keyOf(link) {
  return crypto.subtle.importKey("raw", fromBase64(link).slice(32), "AES-GCM", false, ["encrypt", "decrypt"]);
}
