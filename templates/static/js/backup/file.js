/** Everything on this device as one file, and back. docs/file-formats.md has the format. */

import { textOf } from "../files.js";
import { PREFERENCES } from "../preferences.js";
import { keysUnder, PREFIX, read } from "../storage.js";
import { backupText, download, FORMAT, notes, UNDECODED } from "../store.js";
import { allRecords, isWorthKeeping, RELEASED_NOTE } from "./kinds.js";

/** @typedef {{made: number | null, items: Record<string, string>}} Backup */

const LARGEST_MB = 200;

export function saveBackup() {
  const keys = [...PREFERENCES, ...keysUnder(PREFIX).filter((key) => RELEASED_NOTE.test(key))];
  const loose = keys.map((key) => [PREFIX + key, read(PREFIX + key)]).filter(([, text]) => text);
  const records = allRecords().filter(isWorthKeeping);
  const items = Object.fromEntries([...loose, ...records.flatMap((record) => Object.entries(record.items()))]);
  download(`gripbook backup ${new Date().toLocaleDateString("sv")}`, backupText(items));
  notes.set("backed-up", Date.now());
}

/** Throws an Error with a message for the user. @param {File} file @returns {Promise<Backup>} */
export async function readBackup(file) {
  const text = await textOf(file, LARGEST_MB);
  const found = parsed(text);
  if (found.gripbook === "backup" && text.includes(UNDECODED)) {
    throw new Error("This backup has been saved again in an encoding other than UTF-8, which would spoil its names.");
  }
  // The first release exported a save that it couldn't read as bare items.
  const bare = !found.gripbook && Object.keys(found).some((key) => key.startsWith(PREFIX));
  const { gripbook, format, made, items } = bare ? { gripbook: "backup", format: 1, made: "", items: found } : found;
  if (["fight", "party", "encounter"].includes(gripbook)) {
    throw new Error(`This file holds one ${gripbook}, and is not a backup. Import it on the Fight page.`);
  }
  if (gripbook !== "backup") throw new Error("This isn't a Gripbook backup.");
  if (format > FORMAT) throw new Error("This backup comes from a newer version of Gripbook. Reload to update.");
  const texts = items && typeof items === "object" && !Array.isArray(items) ? Object.values(items) : [null];
  if (!texts.every((each) => typeof each === "string"))
    throw new Error("This backup is damaged: its items should be text.");
  return { made: Date.parse(made) || null, items };
}

/** @param {string} text */
function parsed(text) {
  if (!text.trim()) throw new Error("This file is empty.");
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new Error(
      text.includes('"gripbook"') ? "This file is damaged or cut short." : "This isn't a Gripbook backup.",
    );
  }
}
