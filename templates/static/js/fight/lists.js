/** Fills the screen's lists of what is stored on this device. They need no Python, so they work when it doesn't. */

import { GAMES } from "../bestiary.js";
import { element, findAll } from "../page.js";
import { cardParties, isParty, parties } from "../party.js";
import { exportFight, exportRaw, fights } from "./library.js";
import { dropCopy } from "./stage.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("../store.js").Saved} Saved */

/** @type {Record<string, (desk: Desk) => Node[]>} */
const LISTS = {
  joiners: (desk) =>
    [...savedParties(), ...cardParties()].map((party) =>
      choice(party.name, describe(party), () => desk.tap(["add_party", party, desk.isEmpty ? "add" : ""])),
    ),
  starters: (desk) =>
    savedParties().map((party) =>
      choice(`New fight with ${party.name}`, describe(party), () => desk.startFight(party)),
    ),
  tutorials: (desk) =>
    Object.entries(desk.tutorials).map(([name, script]) =>
      choice(`Tutorial: ${script.title}`, GAMES[script.system], () => desk.startTutorial(name)),
    ),
  fights: (desk) => {
    const worthListing = fights.list().filter((record) => record.problem || record.data.entries !== 0);
    return orElse(
      worthListing.map((record) => fightItem(desk, record)),
      "None saved yet.",
    );
  },
};

/** @param {Desk} desk */
export function fillLists(desk) {
  for (const slot of findAll(desk.stage.element, "[data-list]")) {
    slot.replaceChildren(...LISTS[slot.dataset.list ?? ""](desk));
  }
}

/** @param {Desk} desk @param {Saved} record */
function fightItem(desk, record) {
  const { title = "A fight", game } = record.data?.about ?? {};
  const remove = () => removeAfterAsking(desk, record, title);
  if (record.problem) return unreadable(record, record.problem, remove);
  const when = new Date(record.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const open = record.id === desk.stage.session?.record.id ? "Open now" : "";
  const saveFile = () => {
    try {
      exportFight(record.data, record.log());
    } catch {
      exportRaw(record);
    }
  };
  const heading = choice(title, [open, GAMES[game], when].filter(Boolean).join(" · "), () => desk.switchTo(record.id));
  return item(heading, { Export: saveFile, Delete: remove }, title);
}

/** @param {Saved} record @param {Error} problem @param {() => void} remove */
function unreadable(record, problem, remove) {
  const heading = element("p", { class: "warning" }, problem.message);
  return item(heading, { Export: () => exportRaw(record), Delete: remove }, "the unreadable save");
}

/** @param {Desk} desk @param {Saved} record @param {string} name */
function removeAfterAsking(desk, record, name) {
  if (!confirm(`Delete “${name}”? This can't be undone.`)) return;
  record.remove();
  dropCopy(record.id);
  if (record.id !== desk.stage.session?.record.id) return fillLists(desk);
  desk.openLatest();
  desk.tap(["show", "fights"]);
}

function savedParties() {
  return parties
    .list()
    .map((record) => record.data)
    .filter(isParty);
}

/** @param {import("../party.js").Party} party */
function describe(party) {
  return `${party.members.map((member) => member.name).join(", ")} (${GAMES[party.game]})`;
}

/** @param {string} name @param {string} help @param {() => void} run */
function choice(name, help, run) {
  const button = element("button", { type: "button" }, element("b", {}, name), " ", element("span", {}, help));
  button.addEventListener("click", run);
  return button;
}

/** @param {Node} heading @param {Record<string, () => void>} actions @param {string} name */
function item(heading, actions, name) {
  const buttons = Object.entries(actions).map(([label, run]) => {
    const button = element("button", { type: "button", "aria-label": `${label} ${name}` }, label);
    button.addEventListener("click", run);
    return button;
  });
  return element("div", { class: "stored choices" }, heading, element("div", { class: "keys" }, ...buttons));
}

/** @param {Node[]} items @param {string} message */
function orElse(items, message) {
  return items.length ? items : [element("p", { class: "quiet" }, message)];
}
