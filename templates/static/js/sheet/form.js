/** A creature's form on a page that Python draws: shows the fields that apply, and keeps the grey figures current. */

import { offerOptionsOf } from "../calculator/form.js";
import { tableOptions } from "../options.js";
import { findAll, ROOT } from "../page.js";
import { ask } from "../python.js";

/** @typedef {Record<string, string>} Values */

const PAUSE_MS = 150;
/** @type {number | undefined} */
let waiting;
let latest = 0;

/**
 * Call it whenever the form is drawn or typed in.
 * @param {HTMLElement} sheet has `data-sheet`
 * @param {Values} values
 * @param {boolean} edited whether it differs from what Python drew
 */
export function followForm(sheet, values, edited) {
  if ("character" in sheet.dataset) showThoseThatApply(sheet, values);
  const mine = ++latest;
  clearTimeout(waiting);
  if (!edited) return;
  waiting = setTimeout(async () => {
    const about = { sheet: sheet.dataset.sheet, character: "character" in sheet.dataset, form: values };
    // If Python is down, the page says so already.
    const reply = await ask({ to: "sheet", root: ROOT.pathname, options: tableOptions(), ...about }).catch(() => null);
    if (mine === latest && reply?.blanks) showBlanks(sheet, reply);
  }, PAUSE_MS);
}

/** @param {HTMLElement} sheet @param {Values} values */
function showThoseThatApply(sheet, values) {
  const holds = (/** @type {string | undefined} */ when) =>
    Object.entries(JSON.parse(when ?? "{}")).every(([name, allowed]) => allowed.includes(values[name]));
  offerOptionsOf(values.system, sheet);
  for (const part of findAll(sheet, "[data-when]")) part.hidden = !holds(part.dataset.when);
  for (const part of findAll(sheet, "[data-needed]")) part.classList.toggle("needed", holds(part.dataset.needed));
}

/** @param {HTMLElement} sheet @param {{blanks: Values, html?: string}} reply */
function showBlanks(sheet, { blanks, html }) {
  for (const input of /** @type {HTMLInputElement[]} */ (findAll(sheet, "input[placeholder]"))) {
    if (html !== undefined || input.name in blanks) input.placeholder = blanks[input.name] ?? "";
  }
  const soFar = sheet.querySelector("[data-so-far]");
  if (soFar && html !== undefined) soFar.innerHTML = html;
}
