/** Answers a query from the pages' index and the bestiary's. */

import { loadRows } from "../bestiary.js";
import { monstersNamed } from "./monsters.js";
import { loadIndex, pagesWithAll, pagesWithAny } from "./pages.js";
import { tellingWords } from "./words.js";

/** @typedef {{address: string, title: string, place: string, text: string, rank: number}} Hit */

const MOST = 20;

/** Starts the downloads while the reader types. A failure is reported by the query that needs them. */
export function prepare() {
  Promise.allSettled([loadIndex(), loadRows()]);
}

/**
 * The closest names first; among equals, pages in Pagefind's order and then creatures. Rejects if an index is out of reach.
 * @param {string} query
 * @returns {Promise<Hit[]>}
 */
export async function lookUp(query) {
  const words = tellingWords(query);
  if (!words.length) return [];
  const hits = (await Promise.all([pagesWithAll(words), monstersNamed(words)])).flat();
  return (hits.length ? hits : await pagesWithAny(words)).sort((one, other) => other.rank - one.rank).slice(0, MOST);
}
