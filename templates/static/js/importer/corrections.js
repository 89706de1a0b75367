/** When a paste or a file is read again, the corrections that the GM made to its creatures carry over. */

import { ROOT } from "../page.js";
import { ask } from "../python.js";
import { newId } from "../store.js";

/** @typedef {import("./drafts.js").Draft} Draft */
/** @typedef {import("./list.js").Monster} Monster */
/** @typedef {Record<string, unknown>} Creature */

/** These change whenever anything else does. */
const INCIDENTAL = ["text", "notes"];
/** The most keys that may differ between two readings of one creature, with its name changed or not. */
const SLIGHT = { renamed: 1, namesake: 4 };

/** @param {Draft} draft */
export function isCorrected({ asRead, monster }) {
  return differences(JSON.parse(asRead), monster.creature).length > 0;
}

/**
 * A draft for each monster. It has the key of the draft that it takes the place of, if there is one.
 * @param {Draft[]} drafts
 * @param {string} source
 * @param {Monster[]} monsters
 * @returns {Promise<Draft[]>}
 */
export async function reread(drafts, source, monsters) {
  const unchanged = new Map(drafts.map((draft) => [draft.asRead, draft]));
  const texts = monsters.map((monster) => JSON.stringify(monster.creature));
  const again = new Set(texts);
  const corrected = new Set(
    drafts.filter((each) => each.source === source && !again.has(each.asRead) && isCorrected(each)),
  );
  const read = [];
  for (const [place, monster] of monsters.entries()) {
    const asRead = texts[place];
    const same = unchanged.get(asRead);
    unchanged.delete(asRead);
    if (same) same.source = source;
    const earlier = same ? null : [...corrected].find((draft) => isAlike(JSON.parse(draft.asRead), monster.creature));
    const mended = earlier && (await withCorrections(monster.creature, earlier));
    if (mended) corrected.delete(earlier);
    read.push(same ?? (mended ? { ...earlier, monster: mended, asRead } : { key: newId(), monster, source, asRead }));
  }
  return read;
}

/** Where the new reading differs too, it wins. Undefined if the two don't fit together. @param {Creature} creature @param {Draft} draft */
async function withCorrections(creature, { asRead, monster }) {
  const before = JSON.parse(asRead);
  const retyped = differences(before, creature);
  const kept = differences(before, monster.creature).filter((key) => !retyped.includes(key));
  const corrections = Object.fromEntries([...kept, "notes"].map((key) => [key, monster.creature[key]]));
  const request = { to: "importer", creature: { ...creature, ...corrections }, edits: {}, root: ROOT.href };
  return /** @type {Monster | undefined} */ ((await ask(request)).monster);
}

/** @param {Creature} one @param {Creature} other */
function isAlike(one, other) {
  return differences(one, other).length <= (one.name === other.name ? SLIGHT.namesake : SLIGHT.renamed);
}

/** @param {Creature} one @param {Creature} other */
function differences(one, other) {
  const keys = Object.keys({ ...one, ...other }).filter((key) => !INCIDENTAL.includes(key));
  return keys.filter((key) => JSON.stringify(one[key]) !== JSON.stringify(other[key]));
}
