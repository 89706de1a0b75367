// A copy of Python's memory just after it has started, kept on the device so that the next start is short.
// It is only ever a saving: where storage is blocked or full, Python starts in the ordinary way.
import { cachePrefix } from "../cache-names.js";
import manifest from "./manifest.js";

const ROOT = new URL("../../../../", import.meta.url);
const CACHE = `${cachePrefix(ROOT)}snapshot`;
// Memory holds pointers that depend on what the browser supports, so an updated browser takes a new one.
const KEY = new URL(`snapshot/${manifest.version}?${encodeURIComponent(navigator.userAgent)}`, ROOT);

export async function savedSnapshot() {
  try {
    const saved = await caches.match(KEY, { cacheName: CACHE });
    return await saved?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** Replaces any other. @param {() => Uint8Array<ArrayBuffer>} take called at once */
export async function saveSnapshot(take) {
  try {
    const snapshot = take();
    await caches.delete(CACHE);
    await (await caches.open(CACHE)).put(KEY, new Response(snapshot));
  } catch (error) {
    console.info("Python will start from scratch next time:", error);
  }
}
