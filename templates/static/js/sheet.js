/** A dialog that rises from the foot of a phone's screen, and sits in the middle of a wide one. */

import { element } from "./page.js";

/**
 * Opens it at once. It is removed when closed, by its button, Escape or a tap outside.
 * @param {string} title
 * @param {string} className
 * @param {Node[]} content
 */
export function openSheet(title, className, ...content) {
  const close = element("button", { type: "button", class: "plain", "aria-label": "Close" }, "×");
  const dialog = element(
    "dialog",
    { class: `sheet ${className}`, "aria-label": title },
    element("div", { class: "sheet-head" }, element("h2", {}, title), close),
    element("div", { class: "sheet-body" }, ...content),
  );
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
