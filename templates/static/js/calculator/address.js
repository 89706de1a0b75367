/** The address holds a calculator's inputs. */

import { setAddress } from "../layers.js";

/** Says that the address holds all its table options, so one left out is at its default and not the reader's own. */
const OPTIONS_GIVEN = ["options", "given"];

/**
 * The address's values for these fields, and whether it settles the table options.
 * @param {string[]} names
 * @param {string[]} sums those that are written with plus signs
 */
export function readAddress(names, sums) {
  const query = new URLSearchParams(location.search);
  const given = [...query].map(([name, value]) => [name.trim().toLowerCase(), value]);
  /** @type {Record<string, string>} */
  const values = Object.fromEntries(given.filter(([name]) => names.includes(name)));
  // A query reads the plus of a typed "dice=1d8+1" as a space.
  for (const name of sums) values[name] &&= values[name].replace(/(\d) +(?=\d)/g, "$1+");
  return { values, hasOptions: query.get(OPTIONS_GIVEN[0]) === OPTIONS_GIVEN[1] };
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
