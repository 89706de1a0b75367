/** The backup page: what is on this device, one file of it all, and what was lately deleted. */

import { readBackup, saveBackup } from "../backup/file.js";
import { allRecords, isWorthKeeping, tally } from "../backup/kinds.js";
import { canBeCopied, plan, restore } from "../backup/merge.js";
import { batches, bringBack, daysLeft } from "../bin.js";
import { element, find, toast } from "../page.js";
import { patiently, watchStorage } from "../storage.js";
import { notes, StoreError, unsaved } from "../store.js";

/** @typedef {import("../store.js").Saved} Saved */
/** @typedef {import("../backup/file.js").Backup} Backup */

const HEADINGS = {
  added: "These will be added",
  newer: "These are newer in the backup, so yours will move to the deleted things",
  older: "These are newer on this device, so yours will be kept",
  same: "These are here already",
};
/** While this is among the unsaved, leaving the page asks first. */
const WORKING = "backup";
const and = new Intl.ListFormat("en-GB");

/** @param {HTMLElement} main @param {AbortSignal} signal */
export function mount(main, signal) {
  const picker = /** @type {HTMLInputElement} */ (find(main, "[type=file]"));
  const preview = find(main, "[data-preview]");
  const show = () => {
    showContents(main);
    showBin(find(main, "[data-bin]"), working);
  };
  /** Nothing else can be pressed meanwhile. @param {() => Promise<unknown>} work @param {string} done */
  const working = async (work, done) => {
    main.inert = true;
    unsaved.add(WORKING);
    try {
      await work();
      toast(done);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      toast(`That was only partly done. ${error.message}`, { label: "OK", run() {} });
    } finally {
      unsaved.delete(WORKING);
      main.inert = false;
      main.focus({ preventScroll: true });
      show();
    }
  };

  find(main, "[data-save]").addEventListener("click", () => {
    saveBackup();
    show();
  });
  find(main, "[data-pick]").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    try {
      showPreview(preview, await readBackup(file), working);
    } catch (error) {
      preview.replaceChildren(element("p", { class: "warning" }, `${Object(error).message} Nothing was changed.`));
    }
    preview.scrollIntoView({ block: "nearest" });
  });
  let soon = 0;
  watchStorage(() => {
    clearTimeout(soon);
    soon = setTimeout(() => signal.aborted || show(), 300);
  }, signal);
  show();
}

/** @typedef {(work: () => Promise<unknown>, done: string) => Promise<void>} Working */

/** @param {HTMLElement} main */
async function showContents(main) {
  const records = allRecords().filter(isWorthKeeping);
  const texts = records.flatMap((record) => Object.values(record.items()));
  const last = notes.get("backed-up");
  find(main, "[data-contents]").replaceChildren(...tally(records).map((line) => element("li", {}, line)));
  find(main, "[data-save]").toggleAttribute("disabled", !records.length);
  find(main, "[data-last]").textContent = last ? `You last saved one here on ${day(last)}.` : "";
  const used = records.length ? `Your saves take up ${size(new Blob(texts).size)}.` : "Nothing is saved here yet.";
  find(main, "[data-space]").textContent = used;
  const { quota, usage = 0 } = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  if (quota) find(main, "[data-space]").textContent = `${used} This browser has room for ${size(quota - usage)} more.`;
}

/** @param {HTMLElement} preview @param {Backup} backup @param {Working} working */
function showPreview(preview, backup, working) {
  const planned = plan(backup);
  const lines = Object.entries(HEADINGS).flatMap(([fate, heading]) => {
    const counts = tally(planned[/** @type {keyof typeof HEADINGS} */ (fate)]);
    return counts.length ? [element("li", {}, `${heading}: `, element("b", {}, and.format(counts)), ".")] : [];
  });
  const older = element("input", { type: "checkbox" });
  const offersOlder = planned.older.some(canBeCopied);
  const close = () => preview.replaceChildren();
  const go = () => {
    close();
    working(() => restore(backup, older.checked), "The backup is restored.");
  };
  const changes = planned.added.length || planned.newer.length || offersOlder;
  preview.replaceChildren(
    element(
      "div",
      { class: "panel" },
      element("h3", {}, backup.made ? `The backup from ${day(backup.made)}` : "This backup"),
      lines.length ? element("ul", {}, ...lines) : element("p", {}, "It is empty."),
      offersOlder ? element("label", { class: "older" }, older, "Add the backup's older versions too, as copies") : "",
      element("div", { class: "actions" }, changes ? key("Restore", go, "primary") : "", key("Cancel", close)),
    ),
  );
}

/** @param {HTMLElement} list @param {Working} working */
function showBin(list, working) {
  const lines = batches().map((entries) => {
    const [first] = entries;
    const kinds = and.format(tally(entries.map(({ data }) => ({ kind: data.kind }))));
    const title = entries.length > 1 ? kinds : String(first.data.title);
    const days = daysLeft(first);
    const about = `${entries.length > 1 ? "" : `${kinds}, `}kept for ${days} more day${days === 1 ? "" : "s"}`;
    const forGood = async () => {
      for (const entry of entries) await patiently(() => entry.remove());
    };
    const back = key("Bring back", () => working(() => bringBack(first.data.batch), `Brought back: ${title}.`));
    const erase = key("Delete for good", () => {
      if (confirm(`Delete “${title}” for good? This can't be undone.`)) working(forGood, `Deleted: ${title}.`);
    });
    for (const button of [back, erase]) button.setAttribute("aria-label", `${button.textContent}: ${title}`);
    const name = element("p", {}, element("b", {}, element("bdi", {}, title)), element("small", {}, about));
    return element("li", {}, name, element("div", { class: "actions" }, back, erase));
  });
  list.replaceChildren(
    ...(lines.length ? lines : [element("li", { class: "quiet" }, "Nothing has been deleted lately.")]),
  );
}

/** @param {string} label @param {() => void} run */
function key(label, run, className = "") {
  const button = element("button", { type: "button", class: className }, label);
  button.addEventListener("click", run);
  return button;
}

/** @param {number} time */
function day(time) {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "long" });
}

/** @param {number} bytes */
function size(bytes) {
  const [unit, each] = bytes < 1e6 ? ["KB", 1e3] : bytes < 1e9 ? ["MB", 1e6] : ["GB", 1e9];
  return `${Math.max(1, bytes / each).toLocaleString("en", { maximumSignificantDigits: 2 })} ${unit}`;
}
