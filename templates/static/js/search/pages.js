/** Finds pages and their sections, in the index that the build made with Pagefind. */

import { folded, GAMES } from "../bestiary.js";
import { ROOT } from "../page.js";
import { currentGame } from "../preferences.js";
import { CLOSENESS, closeness, tellingWords } from "./words.js";

/** @typedef {import("./finder.js").Hit} Hit */
/** @typedef {{id: string, score: number, data: () => Promise<{content: string, meta: Record<string, string>}>}} Match */

const FOLDER = new URL("search/", ROOT);
const MOST_READ = 60;
const RANKING = {
  pageLength: 0.3,
  metaWeights: { name: 10, keywords: 9, minor_name: 3, minor_keywords: 3, place: 0.5, address: 0, games: 0 },
};
/** A minor section's exact name counts for less than a rule that has the word among others. */
const MINOR = 1.5;
/** A rule goes before a tool that has the same name. */
const RULE = 0.25;
/** What only another game's rules say comes after all else. */
const OTHER_GAME = -1;

/** @type {Promise<{search: (words: string) => Promise<{results: Match[]}>}> | undefined} */
let library;
let failures = 0;

export function loadIndex() {
  library ??= load().catch((error) => {
    library = undefined;
    failures += 1;
    throw error;
  });
  return library;
}

async function load() {
  // A browser remembers that an import failed, so each try has its own address.
  const { createInstance } = await import(`${FOLDER}pagefind.js${failures ? `?try=${failures}` : ""}`);
  const pagefind = createInstance({ basePath: FOLDER.pathname, noWorker: true, ranking: RANKING });
  await pagefind.init();
  return pagefind;
}

/** What has all the words. @param {string[]} words */
export async function pagesWithAll(words) {
  const { results } = await (await loadIndex()).search(words.join(" "));
  return read(results, words, "every");
}

/** What has any of the words, or one that starts alike, which forgives a slip near the end. @param {string[]} words */
export async function pagesWithAny(words) {
  const pagefind = await loadIndex();
  /** @type {Map<string, Match>} */
  const merged = new Map();
  for (const { results } of await Promise.all(words.map((word) => pagefind.search(word.slice(0, 5))))) {
    for (const match of results) {
      merged.set(match.id, { ...match, score: match.score + (merged.get(match.id)?.score ?? 0) });
    }
  }
  const hits = await read(
    [...merged.values()].sort((one, other) => other.score - one.score),
    words,
    "some",
  );
  // Pagefind takes a part of the index that didn't arrive to be empty, so this makes sure of the connection.
  if (!hits.length) await fetch(new URL("pagefind-entry.json", FOLDER), { cache: "no-store" });
  return hits;
}

/**
 * @param {Match[]} matches
 * @param {string[]} words
 * @param {"every" | "some"} needed
 * @returns {Promise<Hit[]>}
 */
async function read(matches, words, needed) {
  const records = await Promise.all(matches.slice(0, MOST_READ).map((match) => match.data()));
  const isOwn = (/** @type {Record<string, string>} */ meta) => meta.games?.split(" ").includes(currentGame()) ?? true;
  const seen = new Set();
  records.sort((one, other) => Number(isOwn(other.meta)) - Number(isOwn(one.meta)));
  return records.flatMap(({ meta, content }) => {
    // Pagefind cuts an unknown word down until something matches, so "beholder" would find every "be".
    const everything = ` ${folded(`${Object.values(meta).join(" ")} ${content}`)}`;
    if (!words[needed]((word) => everything.includes(` ${word.slice(0, word.length > 5 ? 4 : 3)}`))) return [];
    if (seen.has(meta.address)) return [];
    seen.add(meta.address);
    const title = meta.name ?? meta.minor_name;
    if (!isOwn(meta)) {
      const games = meta.games.split(" ").map((game) => GAMES[game]);
      const place = `${meta.place}, for ${games.join(" and ")} games`;
      return [{ address: meta.address, title, place, text: content, rank: OTHER_GAME }];
    }
    const names = [title, ...(meta.keywords ?? meta.minor_keywords ?? "").split(",")];
    const place = meta.place ?? "";
    const best = Math.max(...names.map((name) => closeness(tellingWords(name), words)), placed(names, place, words));
    const rank = meta.name ? best + (best && meta.address.startsWith("rules/") ? RULE : 0) : Math.max(0, best - MINOR);
    return [{ address: meta.address, title, place, text: content, rank }];
  });
}

/** The words may be shared between names and place, as in "cm calculator". @param {string[]} names @param {string} place @param {string[]} words */
function placed(names, place, words) {
  const together = closeness(folded([...names, place].join(" ")).split(" "), words) >= CLOSENESS.words;
  return together && words.length > 1 ? CLOSENESS.beginnings : CLOSENESS.text;
}
