// The service worker. It serves one whole version of the site; a page keeps the version that it was opened with.
import { cachePrefix } from "../cache-names.js";
import { find, keepOnly, missing, ROOT, save } from "./store.js";

/** @typedef {import("./store.js").Part} Part */
/** @typedef {{current: Part[], older: Record<string, Part[]>}} Versions `older` is by the id of a page left open. */
/**
 * @typedef {object} News
 * @property {"ask" | "saving" | "saved" | "failed"} state
 * @property {boolean} isUpdate
 * @property {boolean} isPreview
 * @property {number} progress
 * @property {number} bytes
 */

/** @type {any} The type checker is given a page's globals, not a service worker's. */
const scope = globalThis;
const NOTES = `${cachePrefix(ROOT)}notes`;
const VERSIONS = new URL("offline/versions", ROOT);
const CONSENT = new URL("offline/consent", ROOT);
const pages = new BroadcastChannel(cachePrefix(ROOT));

/** @type {Promise<Versions> | undefined} */
let known;
/** @type {Promise<void> | undefined} */
let checking;

scope.addEventListener("install", (/** @type {any} */ event) => {
  if (VERSION.preview) scope.skipWaiting();
  // If this fails, the browser drops this worker and keeps the one before.
  event.waitUntil(fill(Boolean(scope.registration.active) && !VERSION.preview));
});

scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));

scope.addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === "take over") scope.skipWaiting();
  if (event.data === "check") {
    checking ??= check().finally(() => {
      checking = undefined;
    });
    event.waitUntil(checking);
  }
});

scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  const path = url.pathname.slice(ROOT.pathname.length).replace(/(^|\/)$/, "$1index.html");
  // At the top of an origin, other sites are within our scope.
  if (ROOT.pathname === "/" && !VERSION.tops.map(encodeURI).includes(path.split("/")[0])) return;
  event.respondWith(respond(event.request, path, event.clientId));
});

/** @param {Request} request @param {string} path @param {string} clientId */
async function respond(request, path, clientId) {
  const kept = () => fromCopy(request, path, clientId).catch(() => undefined);
  try {
    return (!VERSION.preview && (await kept())) || (await fetch(request));
  } catch {
    const page = (await kept()) ?? (request.mode === "navigate" ? await notFound() : undefined);
    return page ?? Response.error();
  }
}

/** @param {Request} request @param {string} address @param {string} clientId */
async function fromCopy(request, address, clientId) {
  const path = decodeURIComponent(address);
  const { older } = await versions();
  const parts = (request.mode !== "navigate" && older[clientId]) || VERSION.parts;
  const found = await find(parts, path);
  if (found) return found;
  // These are named by their content, and an older page's worker has an id of its own.
  if (/^(assets|runtime)\//.test(path)) return find(Object.values(older).flat(), path);
  const folder = new URL(request.url);
  folder.pathname += "/";
  return (await find(parts, `${path}/index.html`)) && Response.redirect(folder);
}

async function notFound() {
  const page = await find(VERSION.parts, "404.html");
  return page && new Response(page.body, { status: 404, headers: page.headers });
}

/** Downloads the parts that are missing, one at a time. @param {boolean} isUpdate */
async function fill(isUpdate) {
  const parts = await missing(VERSION.parts);
  const bytes = parts.reduce((sum, part) => sum + part.transfer, 0);
  let progress = 0;
  /** @param {News["state"]} state */
  const tell = (state) => pages.postMessage({ state, isUpdate, isPreview: VERSION.preview, progress, bytes });

  if (parts.length && scope.navigator.connection?.saveData && !(await caches.match(CONSENT, { cacheName: NOTES }))) {
    tell("ask");
    throw new Error("Waiting for leave to download");
  }
  try {
    for (const part of parts) {
      await save(part, (arrived) => {
        const before = Math.floor(progress * 100);
        progress += (arrived / part.size) * (part.transfer / bytes);
        if (Math.floor(progress * 100) > before) tell("saving");
      });
    }
  } catch (error) {
    tell("failed");
    throw error;
  }
  if (parts.length) await (await caches.open(NOTES)).delete(CONSENT);
}

async function takeOver() {
  const before = await versions();
  const open = await scope.clients.matchAll({ type: "all" });
  const older = VERSION.preview || !before.current.length ? [] : open.map((/** @type {any} */ { id }) => id);
  await record(Object.fromEntries(older.map((/** @type {string} */ id) => [id, before.older[id] ?? before.current])));
  await scope.clients.claim();
}

/** Mends the copy, which another site on this origin may have cleared, and drops versions that no page has open. */
async function check() {
  await fill(false);
  const open = new Set((await scope.clients.matchAll({ type: "all" })).map((/** @type {any} */ { id }) => id));
  const older = Object.entries((await versions()).older).filter(([id]) => open.has(id));
  await record(Object.fromEntries(older));
  if (!scope.registration.installing && !scope.registration.waiting) {
    await keepOnly([...VERSION.parts, ...older.flatMap(([, parts]) => parts)]);
  }
  pages.postMessage({ state: "saved", isUpdate: false, isPreview: VERSION.preview, progress: 1, bytes: 0 });
}

function versions() {
  known ??= caches.match(VERSIONS, { cacheName: NOTES }).then((saved) => saved?.json() ?? { current: [], older: {} });
  return known;
}

/** @param {Versions["older"]} older */
async function record(older) {
  known = Promise.resolve({ current: VERSION.parts, older });
  await (await caches.open(NOTES)).put(VERSIONS, new Response(JSON.stringify(await known)));
}
