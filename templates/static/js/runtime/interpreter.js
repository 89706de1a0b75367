// Starts Pyodide on our packs in place of its own standard library, and fetches further packs as Python asks.
import { filesIn, inflate } from "../archive.js";
import { DownloadError, download } from "../download.js";
import { Kept, ROOT } from "./kept.js";

const PYODIDE = new URL(MANIFEST.pyodide, ROOT).href;
const HOME = "/lib/python3.13";
const FIRST_PACKS = ["library", "core"];

const keptWasm = new Kept("wasm", MANIFEST.wasm.path);
// Python's memory once it has started. It holds pointers that depend on what the browser supports.
const keptSnapshot = new Kept("snapshot", `${MANIFEST.version} ${navigator.userAgent}`);

/** @typedef {import("../archive.js").Files} Files */
/** @typedef {{mkdirTree(path: string): void, writeFile(path: string, content: Uint8Array, options?: object): void}} FS */
/** @typedef {{FS: FS, pyimport(name: string): any, makeMemorySnapshot(): any, _api: any, _module: any}} Pyodide */

/**
 * @param {(fraction: number) => void} onProgress how much has been downloaded
 * @param {boolean} afresh whether to ignore what earlier starts have kept
 * @returns {Promise<Pyodide>}
 */
export async function startPyodide(onProgress, afresh) {
  const total = FIRST_PACKS.reduce((sum, name) => sum + MANIFEST.packs[name].size, MANIFEST.wasm.size);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    onProgress(arrived / total);
  };
  const wasm = compileWasm(count, afresh);
  const snapshot = afresh ? Promise.resolve(undefined) : keptSnapshot.get();
  // A snapshot has already imported all that a first answer needs.
  const packs = snapshot.then((kept) => Promise.all(kept ? [] : FIRST_PACKS.map((name) => fetchPack(name, count))));
  const [module, memory, files, { loadPyodide }] = await Promise.all([
    wasm,
    snapshot,
    packs,
    script(`${PYODIDE}pyodide.mjs`),
    script(`${PYODIDE}pyodide.asm.js`),
  ]);

  /** @type {Pyodide} */
  const pyodide = await withOurFiles(module, () =>
    loadPyodide({
      indexURL: PYODIDE,
      lockFileContents: MANIFEST.lockFile,
      fsInit: async (/** @type {FS} */ fs) => install(fs, files),
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    }),
  );
  const startup = pyodide.pyimport("sitecustomize");
  if (memory) startup.resume();
  else {
    startup.warm_up();
    keptSnapshot.put(takeSnapshot(pyodide));
  }
  return pyodide;
}

/**
 * @param {Pyodide} pyodide
 * @param {string[]} names
 */
export async function addPacks(pyodide, names) {
  install(pyodide.FS, await Promise.all(names.map((name) => fetchPack(name, () => {}))));
}

/**
 * Unpacks and compiles the interpreter as it arrives. Unpacking is slow enough to keep its result.
 * @param {(bytes: number) => void} onBytes
 * @param {boolean} afresh
 */
async function compileWasm(onBytes, afresh) {
  const kept = afresh ? undefined : await keptWasm.get();
  if (kept) {
    onBytes(MANIFEST.wasm.size);
    return WebAssembly.compile(kept);
  }
  const { response, body } = fetchWhole(MANIFEST.wasm, onBytes);
  const compiling = Promise.all([response, script("vendor/xz.js")]).then(([packed, { XzReadableStream }]) => {
    const stream = MANIFEST.wasm.path.endsWith(".xz") ? new XzReadableStream(packed.body) : packed.body;
    const plain = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
    const copy = plain.clone().arrayBuffer();
    copy.then((whole) => keptWasm.put(new Uint8Array(whole))).catch(() => {});
    return WebAssembly.compileStreaming(plain);
  });
  // If both fail, the download is the cause.
  compiling.catch(() => {});
  await body;
  return compiling;
}

/**
 * Pyodide fetches its WebAssembly and library itself, and waits for ever if the first fails. While it loads,
 * it is given ours and an empty library instead.
 * @param {WebAssembly.Module} module
 * @param {() => Promise<Pyodide>} load
 */
function withOurFiles(module, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    globalThis.fetch = async () => new Response();
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instance = WebAssembly.instantiate(module, withoutGraphics(imports));
      instance.catch(reject);
      return instance.then((instance) => ({ module, instance }));
    };
    load().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

/**
 * The interpreter asks where each of hundreds of WebGL functions is, and Pyodide compiles a wrapper for it. Nothing here draws.
 * @param {WebAssembly.Imports} imports
 */
function withoutGraphics(imports = {}) {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  const addresses = new Proxy(imports["GOT.func"], {
    get: (real, /** @type {string} */ name) => (name.startsWith("emscripten_gl") ? nowhere : real[name]),
  });
  return { ...imports, "GOT.func": addresses };
}

/** @param {Pyodide} pyodide */
function takeSnapshot(pyodide) {
  // Pyodide checks which JavaScript objects Python holds. All but the first three are held by modules we leave out.
  const held = pyodide._api.getExpectedKeys().slice(0, 3);
  pyodide._api.getExpectedKeys = () => held;
  return pyodide.makeMemorySnapshot();
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<Files>} with an empty file that tells Python that the pack has come
 */
async function fetchPack(name, onBytes) {
  const pack = MANIFEST.packs[name];
  const files = filesIn(await (pack.xz ? unpackXz : inflate)(await fetchWhole(pack, onBytes).body));
  return files.set(`${name}.pack`, new Uint8Array());
}

/** @param {Blob} packed */
async function unpackXz(packed) {
  const { XzReadableStream } = await script("vendor/xz.js");
  return new Response(new XzReadableStream(packed.stream())).arrayBuffer();
}

/**
 * A hotel's login page can answer in a file's place.
 * @param {{path: string, size: number}} file
 * @param {(bytes: number) => void} onBytes
 */
function fetchWhole({ path, size }, onBytes) {
  const { response, body } = download(new URL(path, ROOT), onBytes);
  const damaged = () => Promise.reject(new DownloadError(`${path} arrived damaged`));
  return { response, body: body.then((arrived) => (arrived.size === size ? arrived : damaged())) };
}

/** @param {FS} fs @param {Files[]} packs */
function install(fs, packs) {
  for (const [path, content] of packs.flatMap((files) => [...files])) {
    const whole = `${HOME}/${path}`;
    fs.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    fs.writeFile(whole, content, { canOwn: true });
  }
}

/** @param {string} url whole, or from js/worker.js, into which this module is bundled */
function script(url) {
  return import(new URL(url, import.meta.url).href).catch((cause) =>
    Promise.reject(new DownloadError(`${url}: ${cause}`)),
  );
}
