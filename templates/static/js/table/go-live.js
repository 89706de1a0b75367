/** What the GM sees of the live link: the sign in the fight's bar, and its part of the players' pane. */

import { drawCode } from "../fight/sharing.js";
import { fill } from "../morph.js";
import { element, ROOT, toast } from "../page.js";
import { relaysInWords, whyNeverLive } from "./relays.js";
import { LIVE } from "./sealed.js";
import { ago } from "./source.js";
import { endLive, goLive, hasLatest, lastChanged, liveLink, outlets } from "./stream.js";

/** A view is usually on its way for a moment, which is no news. */
const PATIENCE_MS = 3000;
const UNLOADED = "The part of Gripbook that goes live didn’t load. Check the connection, and try again.";

/** When a relay was last seen to have the latest view. */
let delivered = 0;

export const LIVE_COMMANDS = {
  "go-live": () => goLive().catch(() => toast(UNLOADED)),
  async "end-live"() {
    if (!confirm("End the live view? The link will stop working, and going live again makes a new one.")) return;
    await endLive().catch(() => toast(UNLOADED));
  },
  "second-screen"() {
    const opened = open(new URL("table/?screen", ROOT), "gripbook-screen", "popup,width=1280,height=720");
    if (!opened) toast("The browser blocked the new window. Open “Players’ view” from the site’s menu in another tab.");
  },
};

/** @returns {{live: boolean, title: string, age: string, words: string}} */
function state() {
  if (outlets.some(hasLatest)) delivered = Date.now();
  if (outlets.some(({ relay }) => relay) && Date.now() - delivered < PATIENCE_MS) {
    const words = `You are live. The players’ view is up to date, and last changed ${ago(lastChanged())}.`;
    return { live: true, title: "Live", age: ago(lastChanged(), "short"), words };
  }
  const stuck = outlets.every(({ relay, tried, refusal }) => (relay ? refusal : tried));
  const since = delivered ? ` The players’ view was last up to date ${ago(delivered)}.` : "";
  const words = stuck
    ? `You are not live just now, because no relay is taking the view.${since} Play on, and it will catch up by itself.`
    : `Sending the view to the relays…${since}`;
  return { live: false, title: stuck ? "Not live" : "Sending", age: delivered ? ago(delivered, "short") : "", words };
}

/** @param {HTMLElement} screen @param {{onScreen: boolean, backstage: boolean}} watched */
export function drawChip(screen, { onScreen, backstage }) {
  /** @type {HTMLElement | null} */
  const chip = screen.querySelector("#on-air");
  const link = liveLink();
  if (!chip || (chip.hidden && !link && !onScreen)) return;
  const now = link ? state() : { live: true, title: "On screen", age: "" };
  const { live, title, age } = backstage ? { live: false, title: "Private", age: "not shown" } : now;
  chip.hidden = !link && !onScreen;
  chip.classList.toggle("live", live);
  fill(chip, element("b", {}, title), " ", element("small", {}, age));
}

/** @param {HTMLElement} screen */
export function drawPane(screen) {
  /** @type {HTMLElement | null} */
  const slot = screen.querySelector("#go-live");
  if (!slot) return;
  const link = liveLink();
  const changed = fill(slot, ...(link ? whileLive(link) : beforeGoingLive()));
  if (changed && !slot.querySelector("svg")) drawCode(slot);
}

function beforeGoingLive() {
  if (whyNeverLive()) return [hint(`${whyNeverLive()} Share can still give the players a snapshot.`)];
  const what = `You are not live, and nothing is being sent. Going live sends the turn order, the holds, the conditions, what just happened and the party’s sheets to ${relaysInWords()}.`;
  const relay = `A relay is a public server, run by someone else, that passes messages on. The view is encrypted, so only
    people with your link can read it. A relay sees your internet address, and when and how much you send.`;
  return [hint(what), hint(relay), keys(key("go-live", "Go live", "primary"))];
}

/** @param {string} link */
function whileLive(link) {
  const address = new URL(`table/${LIVE}${link}`, ROOT).href;
  const { live, words } = state();
  const relays = outlets.map((outlet) => element("li", {}, `${outlet.host} ${stateOf(outlet)}`));
  return [
    element("div", { class: "code", id: "code", "data-code": address, "data-about": link }),
    element("input", { id: "share-link", readonly: "", value: address, "aria-label": "The link" }),
    keys(key("copy", "Copy the link", "primary"), key("send", "Send…"), key("end-live", "End the live view")),
    element("p", { class: live ? "hint" : "warning", id: "live-state" }, words),
    element("ul", { class: "hint relays" }, ...relays),
    hint("Anyone with this link can watch. It shows whichever fight you have open, until you end it."),
  ];
}

/** @param {import("./stream.js").Outlet} outlet */
function stateOf(outlet) {
  if (!outlet.relay) return outlet.tried ? "can’t be reached." : "is being contacted.";
  if (outlet.refusal) return `has not taken the view (${outlet.refusal}).`;
  return hasLatest(outlet) ? "has the latest view." : "is being sent the view.";
}

/** @param {string} text */
function hint(text) {
  return element("p", { class: "hint" }, text);
}

/** @param {Node[]} buttons */
function keys(...buttons) {
  return element("div", { class: "keys" }, ...buttons);
}

/** @param {string} command @param {string} label */
function key(command, label, look = "") {
  const hidden = command === "send" && !navigator.share;
  return element(
    "button",
    { type: "button", class: look, "data-command": command, ...(hidden ? { hidden: "" } : {}) },
    label,
  );
}
