/** The kinds of record that a backup holds, and what people call them. */

import { keysUnder, PREFIX } from "../storage.js";
import { FORMAT, Shelf } from "../store.js";

/** @typedef {import("../store.js").Saved} Saved */

/** @type {Record<string, [one: string, many: string]>} */
const NAMES = {
  fight: ["fight", "fights"],
  encounter: ["encounter", "encounters"],
  party: ["party", "parties"],
  card: ["character on My card", "characters on My card"],
  monster: ["monster", "monsters"],
  collection: ["collection of monsters", "collections of monsters"],
  draft: ["monster that isn't saved yet", "monsters that aren't saved yet"],
  bout: ["bout in a calculator", "bouts in calculators"],
  settings: ["set of table options", "sets of table options"],
  bin: ["deleted thing", "deleted things"],
};
/** A head's key, after the prefix. Notes and the party page's screen are no part of a campaign. */
const HEAD = /^(?!note:|desk:)([a-z-]+):([^:]+)$/;
/** The first release kept bouts and unsaved monsters in these, which become records when their pages are next opened. */
export const RELEASED_NOTE = /^note:(calculator:[a-z-]+|import-drafts)$/;

/**
 * Every record on this device, or among a backup's items. A newer version's kinds are among them.
 * @param {Record<string, string>} [items]
 * @returns {Saved[]}
 */
export function allRecords(items) {
  const keys = items
    ? Object.keys(items).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []))
    : keysUnder(PREFIX);
  return keys.flatMap((key) => {
    const [, kind, id] = key.match(HEAD) ?? [];
    return kind ? [new Shelf(kind, FORMAT).open(id, items)] : [];
  });
}

/** Whether anyone would miss it. An empty fight is saved as soon as it is opened. @param {Saved} record */
export function isWorthKeeping({ kind, data }) {
  return !data || (kind === "card" ? cardsIn(data).length > 0 : kind !== "fight" || data.entries !== 0);
}

/** @param {any} data My card's @returns {any[]} */
export function cardsIn(data) {
  return [data?.card, ...(Array.isArray(data?.others) ? data.others : [])].filter(Boolean);
}

/** As in ["2 fights", "1 party"]. @param {{kind: string, data?: any}[]} records */
export function tally(records) {
  /** @type {Map<string, number>} */
  const counts = new Map(Object.keys(NAMES).map((kind) => [kind, 0]));
  for (const { kind, data } of records) {
    const known = Object.hasOwn(NAMES, kind) ? kind : "";
    counts.set(known, (counts.get(known) ?? 0) + ((kind === "card" && cardsIn(data).length) || 1));
  }
  return [...counts]
    .filter(([, count]) => count)
    .map(([kind, count]) => {
      const names = NAMES[kind] ?? ["save from a newer version", "saves from a newer version"];
      return `${count.toLocaleString("en")} ${names[count === 1 ? 0 : 1]}`;
    });
}

/** @param {Saved} record */
export function titleOf({ kind, data }) {
  if (kind === "settings") return "Table options";
  return String(data?.about?.title ?? data?.name ?? data?.title ?? data?.row?.name ?? tally([{ kind, data }])[0]);
}
