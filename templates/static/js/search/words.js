/** The words of a query, and how closely a name answers them. */

import { folded } from "../bestiary.js";

/** These only make a query into a question. */
const FILLER = new Set(
  `a am an and are can could do does for from happens her him how i if im in is it me my of on or rule rules
  should somebody someone the their them to what whats when where which who with work works you your`.split(/\s+/),
);
const MOST_WORDS = 8;
/** The pages say PF1, but a reader may type the game's full name, or be part of the way through it. */
const FULL_NAME = /\bpathf[a-z]*( 1e\b)?/g;

export const CLOSENESS = { exact: 4, words: 3, beginnings: 2, text: 0 };

/** @param {string} text */
export function tellingWords(text) {
  const all = folded(text).replace(FULL_NAME, "pf1").split(" ").filter(Boolean);
  const telling = all.filter((word) => !FILLER.has(word));
  return (telling.length ? telling : all).slice(0, MOST_WORDS);
}

/**
 * Whether the name is just these words, or has them all, or has words that begin with them.
 * @param {string[]} name
 * @param {string[]} query
 */
export function closeness(name, query) {
  if (query.every((word) => name.map(singular).includes(singular(word)))) {
    return name.length <= query.length ? CLOSENESS.exact : CLOSENESS.words;
  }
  return query.every((start) => name.some((word) => word.startsWith(start))) ? CLOSENESS.beginnings : CLOSENESS.text;
}

/** @param {string} word */
function singular(word) {
  return word.replace(/s$/, "");
}
