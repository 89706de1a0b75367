// What one start of Python leaves on the device to make the next one short. It is only ever a saving:
// where storage is blocked or full, the work is done again.
import { cachePrefix } from "../cache-names.js";

// Once bundled, this module's address is that of js/worker.js.
export const ROOT = new URL("../../../", import.meta.url);

/** A place for one file, which belongs to one version of something. */
export class Kept {
  /** @param {string} name @param {string} version */
  constructor(name, version) {
    this.cacheName = cachePrefix(ROOT) + name;
    this.key = new URL(`kept/${name}?${encodeURIComponent(version)}`, ROOT);
  }

  async get() {
    try {
      return await caches.match(this.key, { cacheName: this.cacheName });
    } catch {
      return undefined;
    }
  }

  /** @param {() => Response} make called at once */
  async put(make) {
    try {
      const response = make();
      await caches.delete(this.cacheName);
      await (await caches.open(this.cacheName)).put(this.key, response);
    } catch (error) {
      console.info(`Not kept for next time: ${this.cacheName}`, error);
    }
  }
}
