/**
 * The GM's end of a live link. The latest event is kept on this device, and each relay is offered it until it has it.
 * This outlives the fight page, so the last tap still goes out while the GM looks up a rule.
 */

import { PREFIX, watchStorage } from "../storage.js";
import { notes } from "../store.js";
import { HOSTS, pauseAfter, RELAYS, stayConnected } from "./relays.js";
import { newLink, seal } from "./sealed.js";

/** @typedef {import("./sealed.js").NostrEvent} NostrEvent */
/** @typedef {{secret: string, link: string, view: string, changed: number, sent: number, event?: NostrEvent}} Live */
/** @typedef {{live?: Live, farewell?: {event: NostrEvent, until: number}}} Kept */
/** @typedef {{host: string, relay: import("./relays.js").Relay | null, tried: boolean, has: Set<string>, refusal: string}} Outlet */

/** Relays limit how often they are written to, and one event a second keeps its time true. */
const GAP_MS = 1000;
/** A view that hasn't changed is sent again this often, so that players can tell a quiet GM from a lost one. */
const PULSE_MS = 60_000;
const HOUR_MS = 3_600_000;

/** Says "change" when the link starts or ends, or a relay's state changes. */
export const stream = new EventTarget();
/** @type {Outlet[]} */
export const outlets = HOSTS.map((host) => ({ host, relay: null, tried: false, has: new Set(), refusal: "" }));

/** For a browser that is refusing storage. @type {Kept} */
let unstored = {};
/** A view that waits for its turn to be sealed. @type {{view: string, changed: number} | null} */
let waiting = null;
/** @type {AbortController | null} */
let connections = null;
let sealing = false;
let timer = 0;
/** @type {Set<Outlet>} */
const delivering = new Set();

/** Read afresh each time, since another tab may have ended the link. @returns {Kept} */
function kept() {
  return notes.get("live") ?? unstored;
}

/** @param {Kept} changes */
function keep(changes) {
  unstored = { ...kept(), ...changes };
  notes.set("live", unstored);
  carryOn();
}

/** The link's code, while there is one. */
export function liveLink() {
  return RELAYS.length ? kept().live?.link : undefined;
}

/** @param {Outlet} outlet */
export function hasLatest(outlet) {
  return Boolean(outlet.relay) && !waiting && outlet.has.has(kept().live?.event?.id ?? "");
}

export function lastChanged() {
  return kept().live?.changed ?? 0;
}

export async function goLive() {
  const keys = await newLink();
  if (!kept().live) keep({ live: { ...keys, view: "", changed: 0, sent: 0 } });
}

/** An event that says so takes the view's place on the relays. */
export async function endLive() {
  const { live } = kept();
  if (!live) return;
  const now = Date.now();
  const sign = await seal(live, { ended: true, changed: now, sent: now });
  if (kept().live?.link !== live.link) return;
  waiting = null;
  keep({ live: undefined, farewell: { event: sign(lastTime()), until: now + HOUR_MS } });
}

/** A burst of these is merged, and the last always goes. @param {string} view */
export function send(view) {
  const { live } = kept();
  if (!live || view === (waiting ?? live).view) return;
  waiting = { view, changed: Date.now() };
  carryOn();
}

/** Does whatever is due. Nothing is contacted unless the GM has gone live. */
export function carryOn() {
  const { live } = kept();
  if (!live) waiting = null;
  const wanted = RELAYS.length && (live || farewell());
  if (wanted && !connections) connect();
  if (!wanted) {
    connections?.abort();
    connections = null;
  }
  clearTimeout(timer);
  if (wanted) {
    const due = live?.view || waiting ? (live?.sent ?? 0) + (waiting ? GAP_MS : PULSE_MS) - Date.now() : PULSE_MS;
    // A clock that was put back would otherwise hold everything up.
    const ready = due <= 0 || due > (waiting ? GAP_MS : PULSE_MS);
    if (live && ready && isAtTable(live)) sealLatest(live);
    timer = setTimeout(carryOn, ready ? GAP_MS : due);
    outlets.forEach(deliver);
  }
  stream.dispatchEvent(new Event("change"));
}

/** A tab that was left open behind others must not keep the relays busy for ever. @param {Live} live */
function isAtTable(live) {
  return Boolean(waiting) || !document.hidden || Date.now() - live.changed < HOUR_MS;
}

function lastTime() {
  return kept().live?.event?.created_at ?? 0;
}

function farewell() {
  const { farewell } = kept();
  return farewell && Date.now() < farewell.until ? farewell.event : undefined;
}

/** @param {Live} live */
async function sealLatest(live) {
  if (sealing) return;
  sealing = true;
  const latest = waiting ?? live;
  const message = { view: latest.view, changed: latest.changed, sent: Date.now() };
  // It fails only if the library can't be fetched, and the timer tries again.
  const sign = await seal(live, message).catch(() => null);
  sealing = false;
  const now = kept().live;
  // Meanwhile another tab may have ended the link, or sent a later view.
  if (!sign || now?.link !== live.link || (latest === live && now.sent !== live.sent)) return;
  if (waiting === latest) waiting = null;
  keep({ live: { ...now, ...message, event: sign(lastTime()) } });
}

function connect() {
  connections = new AbortController();
  const { signal } = connections;
  outlets.forEach((outlet, place) => {
    Object.assign(outlet, { relay: null, tried: false });
    const changed = (/** @type {Outlet["relay"]} */ relay) => {
      if (signal.aborted) return;
      // A relay that comes back may have lost everything.
      Object.assign(outlet, { relay, tried: true, has: new Set(), refusal: "" });
      carryOn();
    };
    stayConnected(RELAYS[place], changed, signal);
  });
}

/** @param {Outlet} outlet */
async function deliver(outlet) {
  if (delivering.has(outlet)) return;
  delivering.add(outlet);
  for (let failures = 0, event = owed(outlet); event && outlet.relay; event = owed(outlet)) {
    const { relay, has } = outlet;
    outlet.refusal = await relay.publish(event).then(() => "", reasonIn);
    if (!outlet.refusal) has.add(event.id);
    stream.dispatchEvent(new Event("change"));
    failures = outlet.refusal && outlet.relay === relay ? failures + 1 : 0;
    if (failures) await new Promise((over) => setTimeout(over, pauseAfter(failures)));
  }
  delivering.delete(outlet);
  const last = farewell();
  if (last && outlets.every(({ has }) => has.has(last.id))) keep({ farewell: undefined });
}

/** @param {Outlet} outlet */
function owed({ has }) {
  return [kept().live?.event, farewell()].find((event) => event && !has.has(event.id));
}

/** Some relays refuse an event because they have it already. @param {Error} error */
function reasonIn({ message }) {
  return message.startsWith("duplicate") ? "" : message.slice(0, 120) || "no reason given";
}

watchStorage((key) => key === `${PREFIX}note:live` && carryOn(), new AbortController().signal);
