/** The saved parties and My card's character, for any tool. No Python is needed. See docs/file-formats.md. */

import { download, FORMAT, Shelf } from "./store.js";

/** @typedef {{gripbook: string, format: number, name: string, game: string, members: Record<string, any>[]}} Cast a party or an encounter */
/** @typedef {Cast} Party */

export const parties = new Shelf("party", FORMAT);
export const cards = new Shelf("card", FORMAT);
export const MY_CARD = "mine";

/** An encounter has the same shape, and passes too. @param {any} data @returns {data is Cast} */
export function isParty(data) {
  const named = (/** @type {any} */ thing) => typeof thing?.name === "string";
  return named(data) && Array.isArray(data.members) && data.members.every(named);
}

/** Each character on My card, as a party of one. The one in play comes first. @returns {Party[]} */
export function cardParties(data = cards.open(MY_CARD).data) {
  const kept = [data?.card, ...(Array.isArray(data?.others) ? data.others : [])];
  const asParty = (/** @type {any} */ card) => ({
    ...{ gripbook: "party", format: FORMAT, name: "My card" },
    ...{ game: card?.game, members: [card?.character] },
  });
  return kept.map(asParty).filter(isParty);
}

/** The character that is in play on My card, as a party of one. @returns {Party | null} */
export function myCharacter() {
  return cardParties()[0] ?? null;
}

/** @param {Cast} cast */
export function exportCast(cast) {
  download(`${cast.gripbook} ${cast.name}`, `${JSON.stringify(cast, null, 1)}\n`);
}

/**
 * Everyone in them, as rows of the bestiary's shape. A row's `variant` says where it comes from.
 * @param {string} [game]
 * @returns {import("./bestiary.js").Row[]}
 */
export function partyRows(game) {
  const mine = cardParties().map((party, index) => row(`party/card/${index}`, party, party.members[0]));
  const saved = parties
    .list()
    .flatMap(({ id, data }) =>
      isParty(data) ? data.members.map((member, index) => row(`party/${id}/${index}`, data, member)) : [],
    );
  return [...mine, ...saved].filter((each) => !game || each.game === game);
}

/**
 * Python works out the figures from the `creature`, so the row has none.
 * @param {string} id
 * @param {Party} party
 * @param {Record<string, any>} creature
 */
function row(id, party, creature) {
  const page = id.startsWith("party/card/") ? "card/" : "party/";
  return {
    ...{ id, name: creature.name, game: creature.system ?? party.game, variant: party.name, page, creature },
    ...{ size: creature.size ?? null, challenge: null, hd: null, rank: null, special: null, sizes: null },
    ...{ grappler: false, dc: null, attack: null, dice: null, cm: null },
  };
}
