/** The address holds a calculator's inputs. */

import { historyMatched, setAddress } from "../layers.js";

/** Says that the address holds all its table options, so one left out is at its default and not the reader's own. */
const OPTIONS_GIVEN = ["options", "given"];

/**
 * @typedef {object} Address
 * @property {Record<string, string>} values those of the calculator's fields that it gives
 * @property {boolean} linked whether it gives any
 * @property {boolean} hasOptions whether it settles the table options
 * @property {boolean} fromMine whether it leaves the reader's own side to the reader
 * @property {string} bout the saved bout that it names
 * @property {string} entry the bout that was on the page when the browser was last at this place in its history
 */

/**
 * @param {string[]} names
 * @param {string[]} sums those that are written with plus signs
 * @returns {Address}
 */
export function readAddress(names, sums) {
  const query = new URLSearchParams(location.search);
  const given = [...query].map(([name, value]) => [name.trim().toLowerCase(), value]);
  /** @type {Record<string, string>} */
  const values = Object.fromEntries(given.filter(([name]) => names.includes(name)));
  // A query reads the plus of a typed "dice=1d8+1" as a space.
  for (const name of sums) values[name] &&= values[name].replace(/(\d) +(?=\d)/g, "$1+");
  return {
    values,
    linked: Object.keys(values).length > 0,
    hasOptions: query.get(OPTIONS_GIVEN[0]) === OPTIONS_GIVEN[1],
    fromMine: query.get("figures") === "mine",
    bout: query.get("bout")?.replaceAll(":", "") ?? "",
    entry: history.state?.bout ?? "",
  };
}

/**
 * Ties this place in the browser's history to a bout, so that Back finds the bout as it now stands. The address itself
 * can't do that, since a copy of it must stay a snapshot.
 * @param {string} bout
 * @param {boolean} isNew whether to replace a bout that is there already
 * @param {AbortSignal} signal
 */
export async function markEntry(bout, isNew, signal) {
  const path = location.pathname;
  await historyMatched();
  if (signal.aborted || location.pathname !== path || (!isNew && history.state?.bout !== undefined)) return;
  try {
    history.replaceState({ ...history.state, bout }, "");
  } catch {
    // Safari has refused one change too many. The address still finds the bout.
  }
}

/** @type {number | undefined} */
let retry;

/**
 * @param {Record<string, string>} values
 * @param {boolean} withOptions
 */
export function writeAddress(values, withOptions) {
  const query = new URLSearchParams([...Object.entries(values), ...(withOptions ? [OPTIONS_GIVEN] : [])]);
  const path = location.pathname;
  clearTimeout(retry);
  try {
    setAddress(`${path}?${String(query).replaceAll("%2C", ",").replaceAll("%2F", "/")}`);
  } catch {
    // Safari refuses more than 100 changes in a few seconds.
    retry = setTimeout(() => location.pathname === path && writeAddress(values, withOptions), 1000);
  }
}
