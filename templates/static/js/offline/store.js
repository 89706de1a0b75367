// The service worker's copy of the site. Each part is one entry, named by its content, so versions share parts and
// none is ever half saved. An archive stays in one piece: a thousand entries would take a phone far longer to write.
import { filesIn, inflate } from "../archive.js";
import { cachePrefix } from "../cache-names.js";
import { download } from "../download.js";

/** @typedef {{path: string, holds: string, hash: string, size: number, transfer: number}} Part */

export const ROOT = new URL(".", location.href);
const PARTS = `${cachePrefix(ROOT)}parts`;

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

/** @type {Map<string, Promise<import("../archive.js").Files>>} The archives read since this worker last woke. */
const opened = new Map();

/** @param {Part} part */
const addressOf = (part) => new URL(part.path, ROOT).href;
/** @param {Part} part */
const isArchive = (part) => part.holds !== part.path;
/** @param {Part} part */
const saved = (part) => caches.match(addressOf(part), { cacheName: PARTS, ignoreVary: true });

/** @param {Part[]} parts */
export async function missing(parts) {
  const kept = new Set((await (await caches.open(PARTS)).keys()).map(({ url }) => url));
  return parts.filter((part) => !kept.has(addressOf(part)));
}

/**
 * @param {Part} part
 * @param {(bytes: number) => void} onBytes
 */
export async function save(part, onBytes) {
  const url = addressOf(part);
  // A part's name changes with its content, so any copy that the browser already has will do.
  let fetched = download(url, onBytes, { priority: "low", cache: "force-cache" });
  if (!(await fetched.body.then((body) => isWhole(part, body)).catch(() => false))) {
    fetched = download(url, () => {}, { priority: "low", cache: "reload" });
    if (!(await isWhole(part, await fetched.body))) throw new Error(`${part.path} arrived damaged`);
  }
  const entry = isArchive(part) ? new Response(await inflate(await fetched.body)) : await fetched.response;
  await (await caches.open(PARTS)).put(url, entry);
}

/** A hotel's login page can answer in a file's place. @param {Part} part @param {Blob} body */
async function isWhole(part, body) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(part.hash);
}

/**
 * @param {Part[]} parts
 * @param {string} path from the site's root
 */
export async function find(parts, path) {
  for (const part of parts.filter(({ holds }) => path.startsWith(holds))) {
    if (path === part.path) return saved(part);
    const content = isArchive(part) && (await filesOf(part)).get(path);
    if (!content) continue;
    const type = TYPES[path.slice(path.lastIndexOf(".") + 1)] ?? "application/octet-stream";
    return new Response(content, { headers: { "Content-Type": type } });
  }
  return undefined;
}

/** Empty if the archive isn't saved. @param {Part} part */
function filesOf(part) {
  const read = async () => filesIn(await ((await saved(part))?.arrayBuffer() ?? Promise.reject()));
  const files = opened.get(part.path) ?? read();
  opened.set(part.path, files);
  return files.catch(() => {
    opened.delete(part.path);
    return new Map();
  });
}

/** @param {Part[]} parts */
export async function keepOnly(parts) {
  const wanted = new Set(parts.map(addressOf));
  const cache = await caches.open(PARTS);
  await Promise.all((await cache.keys()).filter(({ url }) => !wanted.has(url)).map((key) => cache.delete(key)));
}
