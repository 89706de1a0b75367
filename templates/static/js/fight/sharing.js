/** The share pane's QR code and buttons. */

import { copy } from "../copy.js";
import { find } from "../page.js";

const SVG = "http://www.w3.org/2000/svg";

/** Draws the code that the screen asks for, if it does. @param {HTMLElement} screen */
export async function drawCode(screen) {
  /** @type {HTMLElement | null} */
  const slot = screen.querySelector("[data-code]");
  screen.querySelector('[data-command="send"]')?.toggleAttribute("hidden", !navigator.share);
  if (!slot) return;
  const { encode } = await import("../vendor/uqr.js");
  if (!slot.dataset.code) return;
  const { size, data } = encode(slot.dataset.code, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const picture = document.createElementNS(SVG, "svg");
  const attributes = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "A QR code of the link below" };
  for (const [name, value] of Object.entries(attributes)) picture.setAttribute(name, value);
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", squares.join(""));
  slot.replaceChildren(picture);
}

export function copyLink() {
  copy(linkBox().value, "The link is copied.");
}

export function sendLink() {
  // It rejects when the user closes the sheet.
  navigator.share({ title: "From Gripbook", url: linkBox().value }).catch(() => {});
}

/** @returns {HTMLInputElement} */
function linkBox() {
  return find(document, "#share-link");
}
