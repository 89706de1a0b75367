/** The saved parties and My card's character, for any tool. No Python is needed. docs/fight-files.md has the formats. */

import { Shelf } from "./store.js";

/** @typedef {{gripbook: "party", format: number, name: string, game: string, members: Record<string, any>[]}} Party */

export const parties = new Shelf("party", 1);
export const cards = new Shelf("card", 1);
export const MY_CARD = "mine";

/** @param {any} data @returns {data is Party} */
export function isParty(data) {
  const named = (/** @type {any} */ thing) => typeof thing?.name === "string";
  return named(data) && Array.isArray(data.members) && data.members.every(named);
}

/** The character on My card, as a party of one. @returns {Party | null} */
export function myCharacter() {
  const { game, character } = cards.open(MY_CARD).data?.card ?? {};
  const party = { gripbook: "party", format: 1, name: "My card", game, members: [character] };
  return isParty(party) ? party : null;
}

/**
 * Everyone in them, as rows of the bestiary's shape. A row's `variant` says where it comes from.
 * @param {string} [game]
 * @returns {import("./bestiary.js").Row[]}
 */
export function partyRows(game) {
  const sources = [{ id: "card", data: myCharacter() }, ...parties.list()];
  return sources.flatMap(({ id, data }) =>
    isParty(data) && (!game || data.game === game)
      ? data.members.map((member, index) => row(`party/${id}/${index}`, data, member))
      : [],
  );
}

/**
 * A save leaves out figures that are at their defaults, which are filled in here.
 * @param {string} id
 * @param {Party} party
 * @param {Record<string, any>} member
 */
function row(id, party, member) {
  const { name, dc, cm = null, attack = 0, dice = "1d4", size = "medium", attacks = 1, traits = [] } = member;
  const given = (/** @type {string} */ key) => member[key] ?? null;
  return {
    ...{ id, name, game: party.game, variant: party.name, page: id.startsWith("party/card/") ? "card/" : "fight/" },
    ...{ dc, cm, attack, dice, size, attacks, traits },
    ...Object.fromEntries(["hp", "ac", "save", "damage", "constrict"].map((key) => [key, given(key)])),
    ...{ melee: given("weapon_attack"), athletics: given("contest"), acrobatics: given("dodge") },
    ...{ str_modifier: given("str_bonus"), dex_modifier: given("dex_bonus"), con_modifier: given("con_bonus") },
    ...{ grappler: traits.includes("natural"), natural: traits.includes("natural") ? "Natural attack" : null },
    ...{ challenge: null, hd: null, rank: null, special: null, sizes: null, printed: false },
  };
}
