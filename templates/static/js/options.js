/** The table options: the one remembered place that every tool reads. Only those changed from the default are kept. */

import { toast } from "./page.js";
import { Shelf, StoreError } from "./store.js";

const shelf = new Shelf("settings", 1);
let warned = false;

/** Text by option name, such as {mutual: "no"}. Python's `read_options` takes this. @returns {Record<string, string>} */
export function tableOptions() {
  const record = shelf.open("options");
  if (record.problem && !warned) {
    warned = true;
    const why = record.problem.reason === "newer" ? "come from a newer version of Gripbook" : "are damaged";
    toast(`Your table options ${why}, so the usual ones apply here. Yours are kept.`, { label: "OK", run() {} });
  }
  const kept = Object.entries(record.data ?? {});
  return Object.fromEntries(kept.filter(([, value]) => typeof value === "string"));
}

/** @param {Record<string, string | null>} changes null puts an option back to its default */
export function setTableOptions(changes) {
  const options = Object.entries({ ...tableOptions(), ...changes }).filter(([, value]) => value !== null);
  const record = shelf.open("options");
  try {
    record.save(Object.fromEntries(options));
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    const reset = {
      label: "Reset options",
      run: async () => (await import("./bin.js")).discard([[record, "Table options"]]),
    };
    const why = record.problem ? "those stored here can't be read" : "this browser's storage is full or blocked";
    toast(`Your table options weren't saved: ${why}.`, record.problem ? reset : undefined);
  }
}

/**
 * Calls back when another tab changes them.
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchTableOptions(changed, signal) {
  shelf.watch(changed, signal);
}
