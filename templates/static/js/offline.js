/** Has the service worker keep a copy of the site, and says in the menu how that is going. */

import { cachePrefix, keptFolder } from "./cache-names.js";
import { element, find, ROOT, toast } from "./page.js";
import { watch } from "./python.js";

/** @typedef {{label: string, run: () => void}} Action */

const slot = find(document, "[data-offline]");
const words = element("p", { role: "status" });
const bar = element("progress", { "aria-label": "Saved for offline use", hidden: "" });
const buttons = element("div", { class: "actions" });

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {Action | undefined} How to get the new version, once there is one. */
let update;
let wasSaving = false;
// News of an update outranks that of the copy in use.
let isUpdating = false;
// A preview is served from the network first, so it has no updates to offer.
let alwaysCurrent = false;
let reloadOnChange = false;

const RESET = { label: "Reset offline copy", run: reset };

/**
 * @param {string} state
 * @param {string} message
 * @param {Action[]} actions
 */
function show(state, message, ...actions) {
  bar.hidden = state !== "saving";
  if (slot.dataset.offline === state && words.textContent === message) return;
  slot.dataset.offline = state;
  words.textContent = message;
  buttons.replaceChildren(
    ...actions.map(({ label, run }) => {
      const button = element("button", { type: "button" }, label);
      button.addEventListener("click", run);
      return button;
    }),
  );
}

/** News that can wait never pushes aside a toast that may hold an Undo. @param {string} message @param {Action} [action] */
function mention(message, action) {
  if (!document.querySelector(".toast")) toast(message, action);
}

/** @param {import("./offline/worker.js").News} news */
function hear({ state, isUpdate, isPreview, progress, bytes }) {
  alwaysCurrent = isPreview;
  if (update) return;
  isUpdating ||= isUpdate;
  if (state === "saving") {
    wasSaving ||= !isUpdate;
    bar.value = progress;
    show("saving", isUpdate ? "Ready offline. Fetching a new version…" : "Saving for offline use…");
  } else if (state === "ask") askLeave(isUpdate, bytes);
  else if (state === "failed") {
    const message = isUpdate
      ? "Ready offline. A new version didn't finish downloading."
      : "Not yet saved for offline use.";
    show("failed", message, { label: "Try again", run: register });
  } else if (!isUpdating) {
    show("ready", "Ready offline", RESET);
    if (wasSaving) mention("Ready offline: Gripbook now works without a connection.");
    wasSaving = false;
  }
}

/** @param {boolean} isUpdate @param {number} bytes */
function askLeave(isUpdate, bytes) {
  const size = `${Math.max(bytes / 1e6, 0.1).toFixed(1)} MB`;
  const question = isUpdate ? `There is a new version (${size}).` : `Save Gripbook for offline use (${size})?`;
  const download = { label: "Download", run: giveLeave };
  show("ask", `Data saving is on. ${question}`, download);
  // Once a visit is enough; the menu keeps the offer.
  const asked = `${cachePrefix(ROOT)}asked`;
  if (sessionStorage.getItem(asked) !== question) mention(question, download);
  sessionStorage.setItem(asked, question);
}

async function giveLeave() {
  const notes = await caches.open(`${cachePrefix(ROOT)}notes`);
  await notes.put(new URL("offline/consent", ROOT), new Response());
  await register();
}

/** The page reloads only when its own reader says so. @param {() => void} run */
function offerUpdate(run) {
  if (alwaysCurrent) return;
  const isNews = !update;
  update = { label: "Update", run };
  slot.dataset.offline = "";
  show("update", "A new version is ready. Updating reloads the page; fights and monsters are kept.", update);
  if (isNews) mention("A new version is ready.", { label: "Update", run: () => update?.run() });
}

/** @param {ServiceWorker | null} worker */
function follow(worker) {
  const changed = () => {
    if (worker?.state === "activated") worker.postMessage("check");
    // With no page of the old version open, or on a first visit, a worker goes straight on to take over.
    if (worker?.state !== "installed" || !registration?.active || !isOurs(navigator.serviceWorker.controller)) return;
    offerUpdate(() => {
      reloadOnChange = true;
      if (registration?.waiting) registration.waiting.postMessage("take over");
      else location.reload();
    });
  };
  if (worker) worker.onstatechange = changed;
  changed();
}

/** @param {ServiceWorker | null} worker */
const isOurs = (worker) => worker?.scriptURL === new URL("service-worker.js", ROOT).href;

async function register() {
  try {
    registration = await navigator.serviceWorker.register(new URL("service-worker.js", ROOT));
    registration.onupdatefound = () => follow(registration?.installing ?? null);
    for (const worker of [registration.active, registration.waiting, registration.installing]) follow(worker);
    if (registration.active) registration.update().catch(() => {});
  } catch {
    show("failed", "Not saved for offline use: this browser may not allow it.", { label: "Try again", run: register });
  }
}

/** Drops this site's copy, and nothing else: saves are in neither the caches nor the files. */
async function reset() {
  const reachable = await fetch(new URL("service-worker.js", ROOT), { cache: "no-store" }).catch(() => null);
  if (!reachable?.ok) return toast("The site can't be reached now, so the offline copy was kept.");
  await registration?.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix(ROOT)));
  await Promise.all(ours.map((name) => caches.delete(name)));
  const files = navigator.storage?.getDirectory?.();
  await files?.then((top) => top.removeEntry(keptFolder(ROOT), { recursive: true })).catch(() => {});
  location.reload();
}

/** Python's own download comes first. */
function whenPythonRests() {
  const rested = new AbortController();
  watch(({ state }) => state !== "loading" && rested.abort(), rested.signal);
  return rested.signal.aborted || new Promise((resolve) => rested.signal.addEventListener("abort", resolve));
}

slot.append(words, bar, buttons);
if ("serviceWorker" in navigator) {
  let wasOurs = isOurs(navigator.serviceWorker.controller);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (reloadOnChange) location.reload();
    else if (wasOurs) offerUpdate(() => location.reload());
    wasOurs = true;
  });
  new BroadcastChannel(cachePrefix(ROOT)).onmessage = (event) => hear(event.data);
  await whenPythonRests();
  await register();
  // An installed app is seldom reloaded, so it looks for a new version when it is picked up again.
  document.addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
  addEventListener("online", register);
} else if (isSecureContext) show("unavailable", "Offline use isn't available in this window.");
else show("unavailable", "Browsers allow offline use only on a site whose address starts with https.");
