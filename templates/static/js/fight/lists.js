/** Fills the screen's lists of what is stored on this device. They need no Python, so they work when it doesn't. */

import { GAMES } from "../bestiary.js";
import { element, findAll, toast } from "../page.js";
import { cardParties, exportCast, isParty } from "../party.js";
import { StoreError } from "../store.js";
import { choice, describe, fill, key, keys } from "./choices.js";
import { openEncounter } from "./encounters.js";
import { encounters, exportFight, exportRaw, fights, savedParties } from "./library.js";
import { dropCopy } from "./stage.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("../store.js").Saved} Saved */
/** @typedef {import("../store.js").Shelf} Shelf */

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
  const remove = () => removeAfterAsking(desk, fights, record, title);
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
  const remove = () => removeAfterAsking(desk, encounters, record, data?.name ?? "An encounter");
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

/** @param {Desk} desk @param {Shelf} shelf @param {Saved} record @param {string} name */
function removeAfterAsking(desk, shelf, record, name) {
  const putBack = wayBack(shelf, record);
  if (!confirm(`Delete “${name}”?${putBack ? "" : " This can't be undone."}`)) return;
  record.remove();
  dropCopy(record.id);
  const undo = () => {
    try {
      putBack?.();
      fillLists(desk);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      toast(error.message, { label: "Try again", run: undo });
    }
  };
  if (putBack) toast(`“${name}” is deleted.`, { label: "Undo", run: undo });
  if (record.id !== desk.stage.session?.record.id) return fillLists(desk);
  desk.openLatest();
  desk.tap(["show", "fights"]);
}

/** What would save a record again as it is now, or null if it can't be read. @param {Shelf} shelf @param {Saved} record */
function wayBack(shelf, { id }) {
  const record = shelf.open(id);
  try {
    const [data, log] = [record.data, record.log()];
    return data && (() => shelf.open(id).exists || shelf.open(id).save(data, log));
  } catch (error) {
    if (error instanceof StoreError) return null;
    throw error;
  }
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
