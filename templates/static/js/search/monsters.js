/** Finds creatures by name, those imported on this device included. */

import { GAMES, loadRows, outline } from "../bestiary.js";
import { currentGame } from "../preferences.js";
import { CLOSENESS, closeness, tellingWords } from "./words.js";

/** @typedef {import("../bestiary.js").Row} Row */

/** What people ask of a creature, as in "owlbear grapple dc". */
const ASKED = new Set("attack block cm control dc dice grapple max maximum monster stat stats tactics".split(" "));

/**
 * @param {string[]} words
 * @returns {Promise<import("./finder.js").Hit[]>}
 */
export async function monstersNamed(words) {
  const query = words.filter((word) => !ASKED.has(word));
  if (!query.length) return [];
  const found = (await loadRows())
    .filter((row) => row.id.startsWith("mine/") || !row.page.includes("#"))
    .map((row) => ({ row, rank: rank(tellingWords(row.name), query) }))
    .filter((each) => each.rank > CLOSENESS.text)
    .sort((one, other) => nearness(other.row) - nearness(one.row) || one.row.name.length - other.row.name.length);
  return found.map(({ row, rank }) => ({
    address: row.page,
    title: row.name,
    place: place(row),
    text: text(row),
    rank,
  }));
}

/** "owlbear" also finds "Owl Bear". @param {string[]} name @param {string[]} query */
function rank(name, query) {
  return name.join("") === query.join("") ? CLOSENESS.exact : closeness(name, query);
}

/** The reader's own creatures come first, then those of the reader's game. @param {Row} row */
function nearness(row) {
  return 2 * Number(row.id.startsWith("mine/")) + Number(row.game === currentGame());
}

/** @param {Row} row */
function place(row) {
  return `${row.id.startsWith("mine/") ? "Your " : ""}${GAMES[row.game]} monster`;
}

/** @param {Row} row */
function text(row) {
  const figures = Object.entries({ DC: row.dc, CM: row.cm, control: row.dice }).filter(([, value]) => value !== null);
  return [outline(row), ...figures.map((figure) => figure.join(" "))].filter(Boolean).join(" · ");
}
