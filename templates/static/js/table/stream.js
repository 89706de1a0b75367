/**
 * The GM's end of a live link. The latest event is kept on this device, and each relay is offered it until it has it.
 * Any page of the site runs this while there is a link, so it stays live while the GM looks up a rule.
 */

import { PREFIX, watchStorage } from "../storage.js";
import { notes } from "../store.js";
import { HOSTS, pauseAfter, RELAYS, stayConnected } from "./relays.js";
import { newLink, seal } from "./sealed.js";

/** @typedef {import("./sealed.js").NostrEvent} NostrEvent */
/** @typedef {import("./sealed.js").Message} Message */
/** @typedef {{secret: string, link: string, signed: number, message?: Message, event?: NostrEvent}} Live */
/** @typedef {{link: string, message: Message, sign?: (after: number) => NostrEvent}} Waiting */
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
/** The next event, encrypted already so that it can go at once if the page is closed. @type {Waiting | null} */
let waiting = null;
/** @type {AbortController | null} */
let connections = null;
let timer = 0;
/** @type {Set<Outlet>} */
const delivering = new Set();

/** Read afresh each time, since another tab may have ended the link. @returns {Kept} */
function kept() {
  return notes.get("live") ?? unstored;
}

/** @param {Kept} changes */
function keep(changes) {
  const now = { ...kept(), ...changes };
  notes.set("live", now.live || now.farewell ? now : null);
  unstored = notes.get("live") ? {} : now;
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
  return kept().live?.message?.changed ?? 0;
}

/** Whether the link has ended, but no relay has been told yet. */
export function owesFarewell() {
  const last = farewell();
  return Boolean(last && !outlets.some(({ has }) => has.has(last.id)));
}

export async function goLive() {
  const keys = await newLink();
  if (!kept().live) keep({ live: { ...keys, signed: 0 } });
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

/** A burst of these is merged, and the last always goes. @param {string | null} view null pauses the players' view */
export function send(view) {
  const { live } = kept();
  const last = (waiting ?? live)?.message;
  if (!live || (view ? view === last?.view && !last.paused : last?.paused)) return;
  const now = Date.now();
  prepare(live, view ? { view, changed: now, sent: now } : { changed: now, ...last, paused: true, sent: now });
}

/** @param {Live} live @param {Message} message */
function prepare(live, message) {
  /** @type {Waiting} */
  const mine = { link: live.link, message };
  waiting = mine;
  seal(live, message).then(
    (sign) => {
      mine.sign = sign;
      carryOn();
    },
    // The library couldn't be fetched.
    () => setTimeout(() => waiting === mine && prepare(live, message), pauseAfter(3)),
  );
}

/** Does whatever is due. Nothing is contacted unless the GM has gone live. */
export function carryOn() {
  const { live } = kept();
  if (waiting?.link !== live?.link) waiting = null;
  const wanted = RELAYS.length && (live || farewell());
  if (wanted && !connections) connect();
  if (!wanted) {
    connections?.abort();
    connections = null;
  }
  clearTimeout(timer);
  // A clock that was put back must not hold everything up.
  const since = Math.abs(Date.now() - (live?.signed ?? 0));
  if (live && waiting?.sign && (since >= GAP_MS || document.hidden)) return release();
  if (live?.message && !waiting && since >= PULSE_MS && isAtTable(live.message)) {
    prepare(live, { ...live.message, sent: Date.now() });
  }
  if (wanted) {
    timer = setTimeout(carryOn, since < GAP_MS ? GAP_MS - since : GAP_MS * 5);
    outlets.forEach(deliver);
  }
  stream.dispatchEvent(new Event("change"));
}

function release() {
  const { live } = kept();
  if (!waiting?.sign || live?.link !== waiting.link) return;
  const { sign, message } = waiting;
  waiting = null;
  // Another tab may have sent a later view meanwhile.
  const outdated = live.message && live.message.sent > message.sent && live.message.sent <= Date.now();
  keep(outdated ? {} : { live: { ...live, message, signed: Date.now(), event: sign(lastTime()) } });
}

/** A tab that was left open behind others must not keep the relays busy for ever. @param {Message} message */
function isAtTable(message) {
  return !document.hidden || Date.now() - message.changed < HOUR_MS;
}

function lastTime() {
  return kept().live?.event?.created_at ?? 0;
}

function farewell() {
  const { farewell } = kept();
  return farewell && Date.now() < farewell.until ? farewell.event : undefined;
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

// The sign on the site's own bar, for the pages that have no other.
stream.addEventListener("change", () => {
  const taking = outlets.some(({ relay, refusal }) => relay && !refusal);
  if (liveLink()) document.documentElement.dataset.live = taking ? "yes" : "no";
  else delete document.documentElement.dataset.live;
});
addEventListener("pagehide", release);
document.addEventListener("visibilitychange", carryOn);
watchStorage((key) => key === `${PREFIX}note:live` && carryOn(), new AbortController().signal);
