/** What can come in from outside: an address, a share link, a file. */

import { setAddress } from "../layers.js";
import { findRow } from "../bestiary.js";
import { base64 } from "../files.js";
import { element, toast } from "../page.js";
import { isParty, parties } from "../party.js";
import { ask, PythonUnavailable } from "../python.js";
import { receiveFight } from "./copies.js";
import { fights } from "./library.js";

/** @typedef {import("./desk.js").Desk} Desk */

const SHARE = "#share=";
/** Python states the same limit, but a larger file isn't worth reading to be told so. */
const LARGEST_MB = 10;

/** Opens the fight that the address asks for. @param {Desk} desk */
export async function followAddress(desk) {
  const query = new URLSearchParams(location.search);
  const [id, tutorial, monster, party] = ["id", "tutorial", "add", "party"].map((name) => query.get(name));
  if (monster) await addMonster(desk, monster);
  else if (party && isParty(parties.open(party).data)) desk.startFight(parties.open(party).data);
  else if (tutorial) desk.startTutorial(tutorial);
  else if (id && fights.open(id).exists) desk.open(id);
  else {
    if (id) toast("That fight isn't on this device. To send one, choose Share from its menu.");
    if (party) toast("That party isn't on this device. To send one, choose Share on the party page.");
    desk.openLatest();
  }
  followLink(desk);
}

/** The link stays in the address until it has been taken in, so a reload meanwhile loses nothing. @param {Desk} desk */
export async function followLink(desk) {
  if (!location.hash.startsWith(SHARE)) return;
  desk.stage.notice("arrival", "Opening what was shared with you…");
  if (await takeIn(desk, { link: location.hash.slice(SHARE.length) }, () => followLink(desk))) {
    setAddress(location.pathname + location.search);
  }
}

/** @param {Desk} desk */
export function importFile(desk) {
  const input = element("input", { type: "file", accept: ".json,application/json" });
  const read = async () => {
    const file = input.files?.[0];
    const bytes = file && (await base64(file, LARGEST_MB).catch((error) => refuse(desk, error.message)));
    if (typeof bytes === "string") takeIn(desk, { file: bytes }, read);
  };
  input.addEventListener("change", read);
  input.click();
}

/**
 * Whether Python gave an answer, good or bad.
 * @param {Desk} desk
 * @param {{link: string} | {file: string}} source
 * @param {() => void} again
 */
async function takeIn(desk, source, again) {
  try {
    const reply = await ask({ to: "fight", ...source });
    if (desk.signal.aborted) return false;
    desk.stage.notice("arrival", null);
    if (reply.error) refuse(desk, reply.error);
    else if (reply.document.gripbook === "fight") await receiveFight(desk, reply.document);
    else desk.receiveCast(reply.document);
    return true;
  } catch (error) {
    if (!(error instanceof PythonUnavailable)) throw error;
    desk.stage.notice("arrival", "It can't be opened until the rules engine has loaded.", { "Open it": again });
    return false;
  }
}

/** @param {Desk} desk @param {string} message */
function refuse(desk, message) {
  desk.stage.notice("arrival", `${message} Nothing was changed.`, {
    Dismiss: () => desk.stage.notice("arrival", null),
  });
}

/** The address changes in the same breath as the tap is saved, so a reload can't add it twice. @param {Desk} desk @param {string} id */
async function addMonster(desk, id) {
  const row = await findRow(id).catch(() => undefined);
  if (desk.signal.aborted) return;
  setAddress(location.pathname);
  desk.openLatest({ tutorials: false });
  if (row) desk.tap(["add_monster", row]);
  else refuse(desk, row === null ? "That monster isn't in the bestiary on this device." : "The bestiary didn't load.");
}
