/**
 * A fight that arrives may be one that is here already. Its copies share an id, and each counts its changes in a
 * `revision`. The user is asked only when two of them really differ.
 */

import { discard } from "../bin.js";
import { toast } from "../page.js";
import { ask } from "../python.js";
import { choose } from "../sheet.js";
import { newId } from "../store.js";
import { audienceOf, fights, unusual } from "./library.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("../store.js").Saved} Saved */

/** @param {Desk} desk @param {any} arrived a fight that Python has checked */
export async function receiveFight(desk, arrived) {
  const copies = fights.list().filter((record) => record.data?.origin === arrived.id && isReadable(record));
  if (!copies.length) return openArrival(desk, arrived);
  const logs = copies.map((record) => record.log().slice(0, record.data.entries - record.data.undone));
  /** @type {{likeness: ("same" | "earlier" | "different")[]}} */
  const { likeness } = await ask({ to: "fight", compare: arrived, logs });
  if (desk.signal.aborted) return;
  const place = Math.max(0, likeness.indexOf("same"));
  const mine = copies[place];
  const { revision = 0, arrivedAt, entries, about } = mine.data;
  const lead = (arrived.revision ?? 0) - revision;
  const untouched = arrivedAt === revision;
  const replace = async () => {
    await discard([[fights.open(mine.id), `${about?.title}, before another copy took its place`]]);
    openArrival(desk, arrived, fights.open(mine.id).exists ? newId() : mine.id);
  };

  if (likeness[place] === "same") {
    // It may have come first as it stood, and now with its whole log.
    if (untouched && arrived.log.length > entries) await replace();
    else desk.switchTo(mine.id);
    toast("That fight is already on this device, so here it is.");
  } else if (untouched && lead > 0) {
    await replace();
    toast("This fight is now up to date.");
  } else if (likeness[place] === "earlier" && lead <= 0) {
    desk.switchTo(mine.id);
    toast("This fight has moved on since then.", { label: "Open it as it was", run: () => openArrival(desk, arrived) });
  } else {
    const when = new Date(mine.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const question = `“${about?.title}” is on this device already, saved on ${when}. The copy that you are opening is different.`;
    const chosen = await choose("Two copies of one fight", question, {
      "Use the one that I am opening": replace,
      "Keep both": () => openArrival(desk, arrived),
      "Keep mine": () => desk.switchTo(mine.id),
    });
    if (!desk.signal.aborted) await chosen?.();
  }
}

/** @param {Desk} desk @param {any} arrived */
export function openArrival(desk, arrived, id = newId()) {
  const { undone, log, revision = 0 } = arrived;
  const options = unusual(arrived.options) ? arrived.options : null;
  if (options) toast("This fight keeps the table options that it came with.");
  // A GM who has foes arrive hidden wouldn't want a whole fight's foes shown at once.
  const backstage = Boolean(audienceOf({}).foes_arrive_hidden);
  const data = { origin: arrived.id, undone, entries: log.length, options, revision, arrivedAt: revision, backstage };
  desk.open(id, data, log);
  // A tap saves its title for the list of fights.
  desk.tap(["show", ""]);
}

/** @param {Saved} record */
function isReadable(record) {
  try {
    return record.log().length > 0;
  } catch {
    return false;
  }
}
