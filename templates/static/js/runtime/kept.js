// What one start of Python leaves on the device to make the next one short. It is only ever a saving: where storage is
// blocked or full, the work is done again. These are files, which a worker reads many times faster than a cache.
import { cachePrefix, keptFolder } from "../cache-names.js";

// Once bundled, this module's address is that of js/worker.js.
export const ROOT = new URL("../../../", import.meta.url);
const CREATE = { create: true };

/**
 * @typedef {object} OpenFile The type checker knows only what a page has.
 * @property {() => number} getSize
 * @property {(into: Uint8Array, options: {at: number}) => void} read
 * @property {(from: Uint8Array, options: {at: number}) => void} write
 * @property {(size: number) => void} truncate
 * @property {() => void} close
 */

/** A place for one file, which belongs to one version of something. */
export class Kept {
  /** @param {string} name @param {string} version */
  constructor(name, version) {
    this.name = name;
    // It is written last, so a file that was left half written lacks it.
    this.ending = `\n${version}`;
  }

  /** @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} */
  get() {
    return this.#using((file) => {
      const bytes = new Uint8Array(file.getSize());
      file.read(bytes, { at: 0 });
      const length = bytes.length - new TextEncoder().encode(this.ending).length;
      return new TextDecoder().decode(bytes.subarray(length)) === this.ending ? bytes.subarray(0, length) : undefined;
    });
  }

  /** @param {Uint8Array} content */
  put(content) {
    return this.#using((file) => {
      caches.delete(cachePrefix(ROOT) + this.name); // where the first release kept it
      file.truncate(0);
      try {
        file.write(content, { at: 0 });
        file.write(new TextEncoder().encode(this.ending), { at: content.length });
      } catch (error) {
        file.truncate(0); // The room is better left for saves.
        throw error;
      }
    });
  }

  /** Only one tab at a time can have a file open. @template Result @param {(file: OpenFile) => Result} use */
  async #using(use) {
    try {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(keptFolder(ROOT), CREATE);
      const handle = await folder.getFileHandle(this.name, CREATE);
      return await navigator.locks.request(keptFolder(ROOT) + this.name, async () => {
        const file = await Object(handle).createSyncAccessHandle();
        try {
          return use(file);
        } finally {
          file.close();
        }
      });
    } catch (error) {
      console.info(`Python's ${this.name} can't be kept for next time.`, error);
      return undefined;
    }
  }
}
