// The page's side of Python: one worker for the document, started on first need.

/** @typedef {{state: "idle" | "loading" | "ready" | "failed", progress: number, message: string}} Status */

// Downloads time themselves out. This catches a start that hangs in any other way.
const PATIENCE_MS = 60_000;
const LATE_MS = 1500;
// The share of the progress bar that is the download; the rest is starting.
const DOWNLOADED = 0.9;
const FAILURES = {
  download: "The rules engine could not be downloaded. Check your connection and try again.",
  python: "The rules engine stopped. Try again; it needs Safari 16.4, Chrome 112, Firefox 121 or later.",
};

/** Python could not be loaded, or has died. Unlike a crash, this is no fault of the request. */
export class PythonUnavailable extends Error {}

/** @type {Status} */
let status = { state: "idle", progress: 0, message: "" };
/** @type {Worker | undefined} */
let worker;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let watchdog;
let lastId = 0;
let lifeLock = "";
// Once Python has failed, its saved snapshot is under suspicion.
let afresh = false;
/** @type {Set<(status: Status) => void>} */
const listeners = new Set();
/** @type {Map<number, {request: string, resolve(reply: any): void, reject(error: Error): void}>} */
const waiting = new Map();

/** Starts Python, unless it has been started. After a failure only `retry` does. */
export function start() {
  if (status.state === "idle") launch();
}

function launch() {
  const page = /** @type {{headStart?: {worker: Worker, events: Event[]}}} */ (globalThis);
  const { headStart } = page;
  page.headStart = undefined;
  const name = JSON.stringify({ maxTouchPoints: navigator.maxTouchPoints, afresh });
  try {
    worker = headStart?.worker ?? new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
  } catch (error) {
    fail("python", String(error));
    return;
  }
  worker.onmessage = (event) => receive(event.data);
  // A script that could not be fetched gives a bare event, and one that threw gives a message.
  worker.onerror = (event) => fail(event.message ? "python" : "download", event.message ?? "worker.js");
  for (const [id, { request }] of waiting) worker.postMessage({ id, request });
  loading(0);
  for (const event of headStart?.events ?? []) headStart?.worker.dispatchEvent(event);
}

/** Starts afresh after a failure. Requests that the failure rejected must be asked again. */
export function retry() {
  if (status.state === "failed" || status.state === "idle") launch();
}

/**
 * Asks `respond` in app/TO/requests.py, once Python is up. Replies come in the order asked.
 * Bad input is a reply, `{error, field}`; a crash rejects, and so does a failed load, with `PythonUnavailable`.
 * One asked `aside` lets others pass while its code downloads, and gets an empty reply if that fails.
 * @param {{to: string} & Record<string, unknown>} request
 * @returns {Promise<any>}
 */
export function ask(request, { aside = false } = {}) {
  start();
  return new Promise((resolve, reject) => {
    if (!worker) throw new PythonUnavailable(status.message);
    lastId += 1;
    const text = JSON.stringify(request);
    worker.postMessage({ id: lastId, request: text, aside });
    waiting.set(lastId, { request: text, resolve, reject });
    setTimeout(watchForDeath, LATE_MS, lastId);
  });
}

/** A late answer may only be a long one. The worker holds a lock while it lives, so getting that means it has died. @param {number} id */
function watchForDeath(id) {
  if (!waiting.has(id) || !lifeLock) return;
  const watched = worker;
  navigator.locks.request(lifeLock, () => worker === watched && fail("python", "The worker has gone."));
  lifeLock = "";
}

/**
 * Calls `listener` now and on each change, until `signal` aborts.
 * @param {(status: Status) => void} listener
 * @param {AbortSignal} [signal]
 */
export function watch(listener, signal) {
  if (signal?.aborted) return;
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
  listener(status);
}

/** @param {import("./worker.js").Report} report */
function receive(report) {
  if (report.type === "progress") loading(report.progress);
  else if (report.type === "ready") announce({ state: "ready", progress: 1, message: "" });
  else if (report.type === "alive") lifeLock = report.lock;
  else if (report.type === "failed") fail(report.cause, report.detail);
  else {
    const asker = waiting.get(report.id);
    waiting.delete(report.id);
    if (report.type === "reply") asker?.resolve(JSON.parse(report.reply));
    else asker?.reject(new Error(report.detail));
  }
}

/** @param {number} downloaded */
function loading(downloaded) {
  const progress = Math.floor(Math.min(downloaded, 1) * DOWNLOADED * 100) / 100;
  const message = downloaded < 1 ? "Loading the rules engine…" : "Starting the rules engine…";
  announce({ state: "loading", progress, message });
}

/** @param {keyof typeof FAILURES} cause @param {string} detail */
function fail(cause, detail) {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = undefined;
  lifeLock = "";
  const worthAnotherGo = cause === "python" && status.state === "loading" && !afresh;
  afresh ||= cause === "python";
  if (worthAnotherGo) {
    launch();
    return;
  }
  for (const asker of waiting.values()) asker.reject(new PythonUnavailable(FAILURES[cause], { cause: detail }));
  waiting.clear();
  announce({ state: "failed", progress: 0, message: FAILURES[cause] });
}

/** @param {Status} next */
function announce(next) {
  clearTimeout(watchdog);
  if (next.state === "loading") watchdog = setTimeout(() => fail("python", "timed out"), PATIENCE_MS);
  if (next.state === status.state && next.progress === status.progress) return;
  status = next;
  for (const listener of [...listeners]) listener(status);
}
