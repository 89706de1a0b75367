/** The buttons that lists of saved things are made of. */

import { GAMES } from "../bestiary.js";
import { element, findAll } from "../page.js";

/**
 * Buttons that look the same stay, and take on the new ones' jobs. Replacing them would lose the focus, and a press
 * that had begun.
 * @param {HTMLElement} slot
 * @param {Node[]} items
 */
export function fill(slot, items) {
  const fresh = /** @type {HTMLElement} */ (slot.cloneNode());
  fresh.append(...items);
  if (!fresh.isEqualNode(slot)) return slot.replaceChildren(...items);
  const kept = findAll(slot, "button");
  for (const [place, button] of findAll(fresh, "button").entries()) kept[place].onclick = button.onclick;
}

/** @param {string} name @param {string} help @param {() => void} run */
export function choice(name, help, run) {
  const button = element("button", { type: "button" }, element("b", {}, name), " ", element("span", {}, help));
  button.onclick = run;
  return button;
}

/** @param {string} label @param {string} more what a screen reader adds to the label @param {() => void} run */
export function key(label, more, run) {
  const button = element("button", { type: "button", "aria-label": label + more }, label);
  button.onclick = run;
  return button;
}

/** A row of keys, by label. @param {Record<string, () => void>} actions @param {string} name whose they are */
export function keys(actions, name) {
  const buttons = Object.entries(actions).map(([label, run]) => key(label, ` ${name}`, run));
  return element("div", { class: "keys" }, ...buttons);
}

/** As in "Chuul, Zombie ×8 (5e)". @param {import("../party.js").Cast} cast */
export function describe({ members, game }) {
  const names = members.map((member) => member.name);
  const kinds = names.map((name) => name.replace(/ \d+$/, ""));
  const counted = kinds.map((kind, place) => {
    const count = kinds.filter((other) => other === kind).length;
    return count > 1 ? `${kind} ×${count}` : names[place];
  });
  return `${[...new Set(counted)].join(", ")} (${GAMES[game]})`;
}
