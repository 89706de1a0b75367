/** Hands a folder or a zip to Python a little at a time. app/tools/importer/collecting.py is the other side. */

import { base64 } from "../files.js";
import { ask } from "../python.js";
import { newId } from "../store.js";

/** @typedef {{name: string, summary: string, problems: string[], skipped: number}} Report */

const PART_BYTES = 2_000_000;

/** The collection as a whole can't be read. Its message is written for the user. */
export class Refusal extends Error {}

/**
 * @param {import("./picked.js").Picked} picked
 * @param {AbortSignal} signal stops it at once, even while Python is busy with a long file
 * @param {(fraction: number, found: number) => void} progress
 * @returns {Promise<{report: Report, entries: import("../collections.js").Entry[]}>}
 */
export async function walk(picked, signal, progress) {
  const collection = newId();
  const send = async (/** @type {object} */ request) => {
    const reply = await unlessStopped(ask({ to: "importer", collection, ...request }), signal);
    if (reply.error) throw new Refusal(reply.error);
    return reply;
  };
  try {
    const folder = "list" in picked ? await unlessStopped(picked.list().catch(unopened), signal) : [];
    for (let at = 0; "zip" in picked && at < picked.zip.size; at += PART_BYTES) {
      await send({ at, part: await base64(picked.zip.slice(at, at + PART_BYTES)).catch(unopened) });
    }
    const listing = "list" in picked ? folder.map(({ path, file }) => [path, file.size]) : undefined;
    const entries = [];
    let reply = await send({ name: picked.name, listing });
    for (entries.push(...reply.monsters); !reply.report; entries.push(...reply.monsters)) {
      progress(reply.progress, entries.length);
      const contents = reply.wanted.map(async (/** @type {number} */ place) => [
        place,
        await base64(folder[place].file).catch(() => null),
      ]);
      reply = await send({ has: entries.length, files: Object.fromEntries(await Promise.all(contents)) });
    }
    return { report: reply.report, entries };
  } finally {
    // If Python has stopped, it holds nothing to let go of.
    ask({ to: "importer", collection, close: true }, { aside: true }).catch(() => {});
  }
}

/** @returns {never} */
function unopened() {
  throw new Refusal("The browser couldn't open this. It may have been moved or changed.");
}

/** @template T @param {Promise<T>} work @param {AbortSignal} signal @returns {Promise<T>} */
function unlessStopped(work, signal) {
  return new Promise((resolve, reject) => {
    const stop = () => reject(signal.reason);
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
  });
}
