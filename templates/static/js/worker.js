// Runs Python off the main thread, and answers the requests of python.js in order.
import { DownloadError, download } from "./download.js";
import { addPacks, startPyodide } from "./runtime/interpreter.js";

/**
 * @typedef {{type: "progress", progress: number}
 *   | {type: "ready"}
 *   | {type: "alive", lock: string}
 *   | {type: "reply", id: number, reply: string}
 *   | {type: "crash", id: number, detail: string}
 *   | {type: "failed", cause: "download" | "python", detail: string}} Report
 */

/** @param {Report} report */
const tell = (report) => postMessage(report);

/** @type {import("./runtime/interpreter.js").Pyodide} */
let pyodide;
/** @type {(request: string) => string} */
let answer;

// For the tests, which reach these modules only through this bundle.
export { addPacks, DownloadError, download, startPyodide };
export const manifest = MANIFEST;

/** For the benchmark: the browser's own measure of memory leaves Python's out. */
export const heapBytes = () => pyodide._module.HEAP8.length;

/** @param {{maxTouchPoints: number, afresh: boolean}} settings */
async function start({ maxTouchPoints, afresh }) {
  // Pyodide avoids a WebKit crash on iPads, which it knows by this. Workers lack it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  pyodide = await startPyodide((progress) => tell({ type: "progress", progress }), afresh);
  answer = pyodide.pyimport("sitecustomize").answer;
  tell({ type: "ready" });
  // The browser lets go of this lock if it kills the worker, which it does without any other sign.
  navigator.locks?.request(`gripbook python ${Math.random()}`, (lock) => {
    tell({ type: "alive", lock: lock?.name ?? "" });
    return new Promise(() => {});
  });
}

/** @param {number} id @param {string} request */
async function respond(id, request) {
  try {
    let reply = answer(request);
    while (reply.startsWith("[")) {
      await addPacks(pyodide, JSON.parse(reply));
      reply = answer(request);
    }
    tell({ type: "reply", id, reply });
  } catch (error) {
    // Python survives an exception of its own, but nothing else.
    if (!(error instanceof Error && error.name === "PythonError")) throw error;
    tell({ type: "crash", id, detail: error.message });
  }
}

/** @param {unknown} error */
function fail(error) {
  const detail = error instanceof Error ? error.message : JSON.stringify(error);
  tell({ type: "failed", cause: error instanceof DownloadError ? "download" : "python", detail });
}

// The settings come as the worker's name, since a message would have to wait until the page had been laid out.
let queue = self.name ? start(JSON.parse(self.name)) : Promise.resolve();
queue.catch(fail);
addEventListener("message", ({ data }) => {
  const turn = queue.then(() => respond(data.id, data.request));
  if (!data.aside) queue = turn;
  turn.catch((error) => {
    if (data.aside && error instanceof DownloadError) tell({ type: "reply", id: data.id, reply: "{}" });
    else fail(error);
  });
});
