// The service worker's copy of the site: a cache for each part, named by its content, which versions share.
import { unpack } from "../archive.js";
import { cachePrefix } from "../cache-names.js";
import { download } from "../download.js";

/** @typedef {{path: string, holds: string, hash: string, size: number, transfer: number}} Part */

export const ROOT = new URL(".", location.href);
const PART = `${cachePrefix(ROOT)}part `;
// Written last, so that an interrupted part counts as missing.
const WHOLE = new URL("offline/whole", ROOT);

/** @type {Record<string, string>} */
const TYPES = {
  css: "text/css; charset=utf-8",
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};

/** @param {Part[]} parts */
export async function missing(parts) {
  const marks = await Promise.all(parts.map((part) => caches.match(WHOLE, { cacheName: PART + part.hash })));
  return parts.filter((_, index) => !marks[index]);
}

/**
 * @param {Part} part
 * @param {(bytes: number) => void} onBytes
 */
export async function save(part, onBytes) {
  const url = new URL(part.path, ROOT);
  // A part's name changes with its content, so any copy that the browser already has will do.
  let fetched = download(url, onBytes, { priority: "low", cache: "force-cache" });
  if (!(await fetched.body.then((body) => isWhole(part, body)).catch(() => false))) {
    fetched = download(url, () => {}, { priority: "low", cache: "reload" });
    if (!(await isWhole(part, await fetched.body))) throw new Error(`${part.path} arrived damaged`);
  }

  const cache = await caches.open(PART + part.hash);
  if (part.holds === part.path) await cache.put(url, await fetched.response);
  else {
    const files = [...(await unpack(await fetched.body))];
    // In batches, to leave the storage free for a page that is being read meanwhile.
    while (files.length) {
      await Promise.all(files.splice(0, 32).map(([path, content]) => cache.put(address(path), served(path, content))));
    }
  }
  await cache.put(WHOLE, new Response());
}

/** A hotel's login page can answer in a file's place. @param {Part} part @param {Blob} body */
async function isWhole(part, body) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(part.hash);
}

/** @param {string} path */
const address = (path) => new URL(path, ROOT);

/** @param {string} path @param {Uint8Array<ArrayBuffer>} content */
function served(path, content) {
  const type = TYPES[path.slice(path.lastIndexOf(".") + 1)] ?? "application/octet-stream";
  return new Response(content, { headers: { "Content-Type": type } });
}

/**
 * @param {Part[]} parts
 * @param {string} path from the site's root
 */
export async function find(parts, path) {
  for (const part of parts.filter(({ holds }) => path.startsWith(holds))) {
    const found = await caches.match(address(path), { cacheName: PART + part.hash, ignoreVary: true });
    if (found) return found;
  }
  return undefined;
}

/** @param {Part[]} parts */
export async function keepOnly(parts) {
  const wanted = new Set(parts.map((part) => PART + part.hash));
  const unwanted = (await caches.keys()).filter((name) => name.startsWith(PART) && !wanted.has(name));
  await Promise.all(unwanted.map((name) => caches.delete(name)));
}
