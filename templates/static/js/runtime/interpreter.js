// Starts Pyodide on our packs in place of its own standard library, and fetches further packs as Python asks.
import { unpack } from "../archive.js";
import { DownloadError, download } from "../download.js";
import manifest from "./manifest.js";
import { savedSnapshot, saveSnapshot } from "./snapshot.js";

const ROOT = new URL("../../../../", import.meta.url);
const PYODIDE = new URL(manifest.pyodide, ROOT).href;
const HOME = "/lib/python3.13";
const FIRST_PACKS = ["library", "core"];

/** @typedef {Map<string, Uint8Array>} Files */
/** @typedef {{mkdirTree(path: string): void, writeFile(path: string, content: Uint8Array, options?: object): void}} FS */
/** @typedef {{FS: FS, pyimport(name: string): any, makeMemorySnapshot(): any, _api: any}} Pyodide */

/**
 * @param {string} name
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<Files>} with an empty file that tells Python that the pack has come
 */
async function fetchPack(name, onBytes) {
  const files = await unpack(await download(new URL(manifest.packs[name].path, ROOT), onBytes).body);
  return files.set(`${name}.pack`, new Uint8Array());
}

/** @param {FS} fs @param {Files[]} packs */
function install(fs, packs) {
  for (const [path, content] of packs.flatMap((files) => [...files])) {
    const whole = `${HOME}/${path}`;
    fs.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    fs.writeFile(whole, content, { canOwn: true });
  }
}

/** @param {string} name */
function script(name) {
  return import(PYODIDE + name).catch((cause) => Promise.reject(new DownloadError(`${name}: ${cause}`)));
}

/**
 * @param {(fraction: number) => void} onProgress how much has been downloaded
 * @param {boolean} afresh whether to ignore a saved snapshot
 * @returns {Promise<Pyodide>}
 */
export async function startPyodide(onProgress, afresh) {
  const total = FIRST_PACKS.reduce((sum, name) => sum + manifest.packs[name].size, manifest.wasmSize);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    onProgress(arrived / total);
  };
  const wasm = download(`${PYODIDE}pyodide.asm.wasm`, count);
  const packs = Promise.all(FIRST_PACKS.map((name) => fetchPack(name, count)));
  const snapshot = afresh ? undefined : savedSnapshot();

  async function load() {
    const [{ loadPyodide }] = await Promise.all([script("pyodide.mjs"), script("pyodide.asm.js")]);
    const memory = await snapshot;
    // loadPyodide fetches two files before it first waits: give it the download under way, and an empty library.
    const realFetch = globalThis.fetch;
    globalThis.fetch = async (url, options) => {
      if (String(url) === `${PYODIDE}pyodide.asm.wasm`) return wasm.response;
      return String(url) === `${PYODIDE}python_stdlib.zip` ? new Response() : realFetch(url, options);
    };
    return loadPyodide({
      indexURL: PYODIDE,
      lockFileContents: manifest.lockFile,
      fsInit: async (/** @type {FS} */ fs) => install(fs, await packs),
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    });
  }

  // Pyodide waits for ever on a failed download, so the downloads are watched beside it.
  const [pyodide] = await Promise.all([load(), wasm.body, packs]);
  const startup = pyodide.pyimport("sitecustomize");
  if (await snapshot) startup.resume();
  else {
    startup.warm_up();
    saveSnapshot(() => takeSnapshot(pyodide));
  }
  return pyodide;
}

/** @param {Pyodide} pyodide */
function takeSnapshot(pyodide) {
  // Pyodide checks which JavaScript objects Python holds. All but the first three are held by modules we leave out.
  const held = pyodide._api.getExpectedKeys().slice(0, 3);
  pyodide._api.getExpectedKeys = () => held;
  return pyodide.makeMemorySnapshot();
}

/**
 * @param {Pyodide} pyodide
 * @param {string[]} names
 */
export async function addPacks(pyodide, names) {
  install(pyodide.FS, await Promise.all(names.map((name) => fetchPack(name, () => {}))));
}
