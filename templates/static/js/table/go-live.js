/** What the GM sees of the live link: the sign in the fight's bar, and its part of the players' pane. */

import { drawCode } from "../fight/sharing.js";
import { fill } from "../morph.js";
import { element, ROOT, toast } from "../page.js";
import { relaysInWords, whyNeverLive } from "./relays.js";
import { LIVE } from "./sealed.js";
import { ago } from "./source.js";
import { endLive, goLive, hasLatest, lastChanged, liveLink, outlets, owesFarewell } from "./stream.js";

/** @typedef {{live: boolean, title: string, age: string, words: string}} State */
/** @typedef {keyof typeof WITHHELD | null} Withheld why the players aren't being shown the open fight */

const WITHHELD = {
  backstage: {
    ...{ title: "Private", age: "not shown" },
    words: "You are keeping this fight to yourself, so the players’ view is paused. Change that under “What it hides”.",
  },
  elsewhere: {
    ...{ title: "Other tab", age: "is shown" },
    words: "The players see the fight that you last used in another tab. Tap anything here to show them this one.",
  },
  "too large": {
    ...{ title: "Too large", age: "not shown" },
    words: "This fight is too large to send, so the players’ view is paused.",
  },
};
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

/** @returns {State} */
function delivery() {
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

/** @param {HTMLElement} screen @param {boolean} onScreen whether a second screen is watching @param {() => Withheld} withheld */
export function drawLive(screen, onScreen, withheld) {
  const link = liveLink();
  if (!link) delivered = 0;
  const why = (link || onScreen) && withheld();
  const usual = link ? delivery() : { live: true, title: "On screen", age: "", words: "" };
  const state = why ? { live: false, ...WITHHELD[why] } : usual;

  /** @type {HTMLElement | null} */
  const chip = screen.querySelector("#on-air");
  if (chip && (link || onScreen || !chip.hidden)) {
    chip.hidden = !link && !onScreen;
    chip.classList.toggle("live", state.live);
    fill(chip, element("b", {}, state.title), " ", element("small", {}, state.age));
  }
  /** @type {HTMLElement | null} */
  const slot = screen.querySelector("#go-live");
  const words = element("p", { class: state.live ? "hint" : "warning", id: "live-state" }, state.words);
  const changed = slot && fill(slot, link || why ? words : "", ...(link ? whileLive(link) : beforeGoingLive()));
  if (changed && !slot.querySelector("svg")) drawCode(slot);
}

function beforeGoingLive() {
  if (whyNeverLive()) return [hint(`${whyNeverLive()} Share can still give the players a snapshot.`)];
  const now = owesFarewell()
    ? "You have ended the live view, but the players won’t know until a relay can be reached."
    : "You are not live, and nothing is being sent.";
  const what = `${now} Going live sends the turn order, the holds, the conditions, what just happened and the party’s sheets to ${relaysInWords()}.`;
  const relay = `A relay is a public server, run by someone else, that passes messages on. The view is encrypted, so only
    people with your link can read it. A relay sees your internet address, and when and how much you send.`;
  return [hint(what), hint(relay), keys(key("go-live", "Go live", "primary"))];
}

/** @param {string} link */
function whileLive(link) {
  const address = new URL(`table/${LIVE}${link}`, ROOT).href;
  const relays = outlets.map((outlet) => element("li", {}, `${outlet.host} ${stateOf(outlet)}`));
  return [
    element("div", { class: "code", id: "code", "data-code": address, "data-about": link }),
    element("input", { id: "share-link", readonly: "", value: address, "aria-label": "The link" }),
    keys(key("copy", "Copy the link", "primary"), key("send", "Send…"), key("end-live", "End the live view")),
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
