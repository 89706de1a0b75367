/** Fills the screen's lists of what is stored on this device. They need no Python, so they work when it doesn't. */

import { GAMES } from "../bestiary.js";
import { DAYS_KEPT, discard, undoing } from "../bin.js";
import { element, findAll, toast } from "../page.js";
import { cardParties, exportCast, isParty } from "../party.js";
import { choice, describe, fill, key, keys } from "./choices.js";
import { openEncounter } from "./encounters.js";
import { encounters, exportFight, exportRaw, fights, savedParties } from "./library.js";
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
  reinforcements: (desk) => {
    const choices = encountersByName()
      .filter(({ data }) => isParty(data))
      .map(({ data }) => choice(data.name, describe(data), () => desk.tap(["add_encounter", data])));
    return choices.length ? [element("h3", {}, "Add an encounter"), ...choices] : [];
  },
  encounters: (desk) => {
    const parties = savedParties();
    return orElse(
      encountersByName().map((record) => encounterItem(desk, record, parties)),
      "None saved yet. Add the foes to a fight, and then choose “Save an encounter” from its menu.",
    );
  },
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
    fill(slot, LISTS[slot.dataset.list ?? ""](desk));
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
  return item(heading, keys({ Export: saveFile, Delete: remove }, title));
}

/** @param {Desk} desk @param {Saved} record @param {import("../party.js").Party[]} parties */
function encounterItem(desk, record, parties) {
  const { data } = record;
  const remove = () => removeAfterAsking(desk, record, data?.name ?? "An encounter");
  if (!isParty(data)) return unreadable(record, record.problem ?? record.refuse("damaged"), remove);
  const open = () => openEncounter(desk, record, () => fillLists(desk));
  const starters = parties
    .filter((party) => party.game === data.game)
    .map((party) => key(`Start with ${party.name}`, `: ${data.name}`, () => desk.startEncounter(data, party)));
  const hint = `None of your saved parties plays ${GAMES[data.game]}, which this encounter is for.`;
  return item(
    choice(data.name, describe(data), open),
    starters.length ? element("div", { class: "starters" }, ...starters) : element("p", { class: "hint" }, hint),
    keys({ Rename: () => open().select(), Export: () => exportCast(data), Delete: remove }, data.name),
  );
}

/** @param {Saved} record @param {Error} problem @param {() => void} remove */
function unreadable(record, problem, remove) {
  const heading = element("p", { class: "warning" }, problem.message);
  return item(heading, keys({ Export: () => exportRaw(record), Delete: remove }, "the unreadable save"));
}

/** @param {Desk} desk @param {Saved} record @param {string} name */
async function removeAfterAsking(desk, record, name) {
  if (!confirm(`Delete “${name}”? The Backup page can bring it back for ${DAYS_KEPT} days.`)) return;
  const batch = await discard([[record, name]]);
  if (record.exists) return;
  dropCopy(record.id);
  toast(
    `“${name}” is deleted.`,
    undoing(batch, () => fillLists(desk)),
  );
  if (record.id !== desk.stage.session?.record.id) return fillLists(desk);
  desk.openLatest();
  desk.tap(["show", "fights"]);
}

/** Numbers sort by value, so that "Room 2" comes before "Room 10". */
function encountersByName() {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return encounters.list().sort((one, other) => compare(one.data?.name ?? "", other.data?.name ?? ""));
}

/** @param {Node[]} parts */
function item(...parts) {
  return element("div", { class: "stored choices" }, ...parts);
}

/** @param {Node[]} items @param {string} message */
function orElse(items, message) {
  return items.length ? items : [element("p", { class: "quiet" }, message)];
}
