/** The keyboard on a page that Python draws. A button names its own keys, in `aria-keyshortcuts`. */

import { element, findAll, within } from "../page.js";
import { openSheet } from "../sheet.js";

/** @typedef {import("./stage.js").Stage} Stage */

const ROWS = `[data-tap^='["pick",']`;
const PAD = ".numbers [data-tap]";
const MOST_DIGITS = 3;
/** @type {Record<string, number>} */
const ARROWS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** @param {Stage} stage @param {AbortSignal} signal */
export function listenToKeys(stage, signal) {
  /** @param {KeyboardEvent} event */
  const pressed = (event) => {
    if (event.defaultPrevented || within(event, "input:not([type=checkbox]), select, textarea")) return;
    if (document.querySelector("dialog[open]")) return;
    const keys = keysOf(event);
    const used = typeNumber(stage, keys) || moveToRow(stage, keys) || press(stage, keys, event.repeat);
    if (used) event.preventDefault();
    else if (event.key === "?") showList(stage);
  };
  addEventListener("keydown", pressed, { signal });
}

/** As `aria-keyshortcuts` would write it. Some keyboards need Shift for a digit. @param {KeyboardEvent} event */
function keysOf({ key = "", ctrlKey, altKey, metaKey, shiftKey }) {
  const held = [ctrlKey && "Control", altKey && "Alt", metaKey && "Meta", shiftKey && /[a-z]/i.test(key) && "Shift"];
  return [...held.filter(Boolean), key.length === 1 ? key.toUpperCase() : key].join("+");
}

/** @param {Stage} stage @param {string} selector */
function shown(stage, selector) {
  return findAll(stage.element, selector).filter((each) => each.getClientRects().length);
}

/** @param {HTMLElement} button */
function shortcutsOf(button) {
  return button.getAttribute("aria-keyshortcuts")?.split(" ") ?? [];
}

/** @param {Stage} stage @param {string} keys @param {boolean} heldDown */
function press(stage, keys, heldDown) {
  const button = shown(stage, "[aria-keyshortcuts]:not(:disabled)").find((each) => shortcutsOf(each).includes(keys));
  if (!heldDown) button?.click();
  return Boolean(button);
}

/** @param {Stage} stage @param {string} keys */
function moveToRow(stage, keys) {
  const rows = keys in ARROWS ? shown(stage, ROWS) : [];
  if (!rows.length) return false;
  const at = rows.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const start = rows.find((row) => row.matches("[aria-pressed=true], [aria-current] *")) ?? rows[0];
  (at < 0 ? start : rows[(at + ARROWS[keys] + rows.length) % rows.length]).focus();
  return true;
}

/** The digits are kept on the pad, which shows them, so they go when it is redrawn. @param {Stage} stage @param {string} keys */
function typeNumber(stage, keys) {
  const [key] = shown(stage, PAD);
  const pad = key?.closest(".numbers");
  if (!pad) return false;
  const typed = pad.getAttribute("data-digits") ?? "";
  let digits = "";
  if (/^\d$/.test(keys)) digits = (typed + keys).slice(0, MOST_DIGITS);
  else if (!typed) return false;
  else if (keys === "Backspace") digits = typed.slice(0, -1);
  else if (keys === "Enter") stage.send(JSON.parse(key.dataset.tap ?? "").with(-1, Number(typed)));
  else if (keys !== "Escape") return false;
  if (digits) pad.setAttribute("data-digits", digits);
  else pad.removeAttribute("data-digits");
  return true;
}

/** @param {Stage} stage */
function showList(stage) {
  /** @type {Map<string, string>} */
  const uses = new Map();
  if (shown(stage, ROWS).length) uses.set("↑ and ↓", "Move between the combatants").set("Enter", "Pick that one");
  if (shown(stage, PAD).length) uses.set("A number, then Enter", "Answer the number pad");
  for (const button of shown(stage, "[aria-keyshortcuts]")) {
    const everyday = shortcutsOf(button).filter((each) => !each.includes("Meta"));
    const keys = everyday.slice(0, 2).join(" or ").replace("Control", "Ctrl");
    if (!uses.has(keys)) uses.set(keys, (button.getAttribute("aria-label") ?? button.textContent ?? "").split(":")[0]);
  }
  uses.set("/", "Search the site").set("?", "Show this list");
  const rows = [...uses].map(([keys, use]) =>
    element("tr", {}, element("th", { scope: "row" }, keys), element("td", {}, use)),
  );
  const hint = element("p", { class: "hint" }, "These are the keys for what is on the screen now.");
  openSheet("Keyboard shortcuts", "shortcut-list", hint, element("table", {}, element("tbody", {}, ...rows)));
}
