/** All that can be done with one saved encounter. */

import { GAMES } from "../bestiary.js";
import { element, find } from "../page.js";
import { ask, PythonUnavailable } from "../python.js";
import { openSheet } from "../sheet.js";
import { StoreError } from "../store.js";
import { choice, describe } from "./choices.js";
import { encounters, savedParties } from "./library.js";

/** @typedef {import("../store.js").Saved} Saved */

/**
 * Returns the box that its name is typed in.
 * @param {import("./desk.js").Desk} desk
 * @param {Saved} record
 * @param {() => void} renamed
 */
export function openEncounter(desk, record, renamed) {
  const encounter = record.data;
  /** @param {() => void} run */
  const closing = (run) => () => {
    if (!dialog.open) return;
    dialog.close();
    run();
  };
  const suits = (/** @type {{game: string}} */ party) => Number(party.game === encounter.game);
  const parties = savedParties().sort((one, other) => suits(other) - suits(one));
  const starters = parties.map((party) => {
    const mismatch = `This party plays ${GAMES[party.game]}, but the encounter is for ${GAMES[encounter.game]}.`;
    const start = closing(() => desk.startEncounter(encounter, party));
    return choice(`Start with ${party.name}`, suits(party) ? describe(party) : mismatch, start);
  });
  const alone = closing(() => desk.startEncounter(encounter));
  const reinforce = closing(() => desk.tap(["add_encounter", encounter]));
  const choices = element(
    "div",
    { class: "choices" },
    ...starters,
    choice("Open without a party", "To change it, save it again under the same name", alone),
    desk.isEmpty ? "" : choice("Add to this fight", "As reinforcements", reinforce),
  );
  const about = element("p", {}, describe(encounter));
  const dialog = openSheet(encounter.name, "encounter", about, choices, renaming(record, closing(renamed)));
  desk.signal.addEventListener("abort", () => dialog.close());
  return /** @type {HTMLInputElement} */ (find(dialog, "input"));
}

/** @param {Saved} record @param {() => void} done */
function renaming(record, done) {
  const input = element("input", { id: "encounter-name", value: record.data.name, "aria-describedby": "name-fault" });
  const fault = element("p", { id: "name-fault", class: "warning", role: "alert" });
  const label = element("label", { for: input.id }, "Its name");
  const form = element("form", { autocomplete: "off" }, label, input, element("button", {}, "Rename"), fault);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    fault.textContent = await rename(record, input.value);
    if (!fault.textContent) done();
  });
  return form;
}

/** Why it couldn't be done, or nothing if it was. @param {Saved} record @param {string} name */
async function rename(record, name) {
  try {
    const { error, document } = await ask({ to: "fight", encounter: record.data, name });
    if (error) return error;
    const taken = encounters.list().some(({ id, data }) => id !== record.id && data?.name === document.name);
    if (taken) return "Another encounter has that name.";
    record.save(document);
    return "";
  } catch (error) {
    if (error instanceof StoreError || error instanceof PythonUnavailable) return error.message;
    throw error;
  }
}
