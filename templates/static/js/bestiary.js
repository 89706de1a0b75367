/** The site's creatures and this device's, as rows of figures. No Python is needed. docs/creatures.md has the keys. */

import { myMonsters } from "./my-monsters.js";
import { ROOT } from "./page.js";
import { openStorage } from "./storage.js";

/**
 * @typedef {object} Figures
 * @property {string} id
 * @property {string} name
 * @property {string} game
 * @property {string | null} variant
 * @property {string} page
 * @property {string[]} [leads]
 * @property {string | null} [collection]
 * @property {string | null} size
 * @property {string | null} challenge
 * @property {string | null} hd
 * @property {number | null} rank
 * @property {boolean} grappler
 * @property {string | null} special
 * @property {number | null} dc
 * @property {number | null} attack
 * @property {string | null} dice
 * @property {number | null} cm
 * @property {Record<string, [dice: string, cm: number]> | null} sizes
 */
/** @typedef {Figures & Record<string, any>} Row */

/** @type {Record<string, string>} */
export const GAMES = { "5e": "5e", pf1: "PF1", osr: "Old-school" };
/** @type {Map<string, Promise<Row[]>>} */
const indexes = new Map();

/** @param {string} game */
function siteRows(game) {
  let rows = indexes.get(game);
  if (!rows) {
    rows = fetchIndex(game);
    rows.catch(() => indexes.delete(game));
    indexes.set(game, rows);
  }
  return rows;
}

/**
 * @param {string} game
 * @returns {Promise<Row[]>}
 */
async function fetchIndex(game) {
  const response = await fetch(new URL(`monsters/${game}.json`, ROOT), { signal: AbortSignal.timeout(30_000) });
  if (!response.ok) throw new Error(`The bestiary didn't load (${response.status}).`);
  /** @type {{columns: string[], rows: unknown[][]}} */
  const { columns, rows } = await response.json();
  return rows.map((values) => /** @type {Row} */ (Object.fromEntries(columns.map((key, at) => [key, values[at]]))));
}

/** The creatures imported on this device. @returns {Row[]} */
export function myRows() {
  return myMonsters().map(({ key, row }) => {
    const variant = row.collection ?? "Imported";
    return /** @type {Row} */ ({ ...row, id: `mine/${key}`, variant, page: `monsters/import/#${key}` });
  });
}

/** Every row of one game, or of all. Rejects if an index can't be fetched. @param {string} [game] */
export async function loadRows(game) {
  const games = Object.keys(GAMES).filter((each) => !game || each === game);
  const site = await Promise.all(games.map(siteRows));
  await openStorage();
  return [...myRows().filter((row) => games.includes(row.game)), ...site.flat()];
}

/** The row for an id such as "5e/roper", "5e/roper/srd-5.2" or "osr/ogre/large". @param {string} id */
export async function findRow(id) {
  const parts = id.split("/");
  const game = parts[0] ?? "";
  const rows = Object.hasOwn(GAMES, game) ? await siteRows(game) : myRows();
  const exact = rows.find((row) => row.id === id);
  if (exact) return exact;
  const size = parts.pop() ?? "";
  const own = rows.find((row) => row.id === parts.join("/"));
  return own ? atSize(own, size) : null;
}

/**
 * An old-school row with the figures that the build worked out for a size or for "unsized", or null if it has none.
 * @param {Row} row
 * @param {string} size
 * @returns {Row | null}
 */
export function atSize(row, size) {
  const figures = row.sizes && Object.hasOwn(row.sizes, size) && row.sizes[size];
  if (!figures) return null;
  const [dice, cm] = figures;
  const creature = { ...row.creature, size };
  if (size === "unsized") delete creature.size;
  return { ...row, id: `${row.id}/${size}`, size: creature.size ?? null, dice, cm, sizes: null, creature };
}

/**
 * Fills a menu with the collections that these belong to, keeping its choice if that is still there.
 * @param {HTMLSelectElement} menu whose first option stands for no choice
 * @param {{collection?: string | null}[]} rows
 * @returns {boolean} whether there are any
 */
export function offerCollections(menu, rows) {
  const { value } = menu;
  const names = [...new Set(rows.flatMap((row) => row.collection ?? []))].sort((a, b) => a.localeCompare(b));
  menu.replaceChildren(menu.options[0], ...names.map((name) => new Option(name, name)));
  menu.value = names.includes(value) ? value : "";
  return names.length > 0;
}

/** Lower case, without accents or punctuation, for searching. @param {string} text */
export function folded(text) {
  const bare = text.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return bare
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/**
 * How well a folded name fits a folded query: 0 is not at all. "giant crab" finds "Crab, Giant", and "owlbear" "Owl Bear".
 * @param {string} name
 * @param {string} query
 */
export function fit(name, query) {
  if (name === query) return 4;
  if (name.startsWith(query)) return 3;
  const words = query.split(" ");
  if (words.every((word) => ` ${name}`.includes(` ${word}`))) return 2;
  const joined = name.replaceAll(" ", "");
  return words.every((word) => joined.includes(word)) ? 1 : 0;
}

/** @param {string} word */
export function capitalised(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Such as "Large · CR 5". @param {Row} row */
export function outline(row) {
  const level = row.hd ? `HD ${row.hd}` : row.challenge && `${row.game === "osr" ? "CL" : "CR"} ${row.challenge}`;
  const special = row.special === "immune" ? "can't be grappled" : row.special;
  return [row.size && capitalised(row.size), level, special].filter(Boolean).join(" · ");
}
