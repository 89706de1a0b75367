/**
 * A finger that bounces would press whatever its first tap had drawn under it, so the second tap is dropped.
 * A control that is meant to be pressed again and again has `data-repeats`. Its value names the control, because the
 * first tap may redraw it. Presses from the keyboard are never dropped.
 */

import { within } from "./page.js";

const WITHIN_MS = 300;
const WITHIN_PX = 24;
/** Text isn't among these, so a double click still selects a word. */
const CONTROLS = "a[href], button, summary, label, [type=checkbox], [type=radio], [data-set]";

/** The last tap that pressed a control. @type {{at: number, x: number, y: number, repeats?: string} | null} */
let first = null;
let dropping = false;

export function dropDoubleTaps() {
  addEventListener("pointerdown", landed, true);
  // This is when a field would take the focus, or a list would open.
  addEventListener("mousedown", (event) => dropping && event.preventDefault(), true);
  addEventListener("click", clicked, true);
}

/** @param {PointerEvent} event */
function landed(event) {
  // A page's clock starts at the tap on the link that loaded it.
  if (!first) dropping = event.pointerType === "touch" && event.timeStamp <= WITHIN_MS;
  else {
    dropping =
      event.timeStamp - first.at <= WITHIN_MS &&
      Math.hypot(event.clientX - first.x, event.clientY - first.y) <= WITHIN_PX &&
      (first.repeats === undefined || first.repeats !== repeatsOf(event));
  }
}

/** @param {MouseEvent} event */
function clicked(event) {
  if (!event.detail) return;
  if (dropping) {
    dropping = false;
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  // A tap beside a dialog closes it.
  const pressed = within(event, CONTROLS) || event.target instanceof HTMLDialogElement;
  first = pressed ? { at: event.timeStamp, x: event.clientX, y: event.clientY, repeats: repeatsOf(event) } : null;
}

/** @param {Event} event */
function repeatsOf(event) {
  return within(event, "[data-repeats]")?.dataset.repeats;
}
