/** Puts text on the clipboard. Every page loads this, since Safari allows a copy only in the moment of a tap. */

import { element, toast } from "./page.js";

/** If the browser refuses, the text is shown to be copied by hand. @param {string} text @param {string} done */
export async function copy(text, done = "The text is copied, ready to paste into notes or a chat.") {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    const { openSheet } = await import("./sheet.js");
    if (document.querySelector("dialog.by-hand")) return;
    const box = element("textarea", { readonly: "", rows: "10", "aria-label": "The text to copy" }, text);
    const why = element("p", {}, "This browser won't let the page copy. The text is selected, for you to copy.");
    openSheet("Copy by hand", "by-hand", why, box);
    box.focus();
    box.setSelectionRange(0, box.value.length, "backward");
  }
}
