/** A dialog that rises from the foot of a phone's screen, and sits in the middle of a wide one. */

import { addLayer, historyMatched } from "./layers.js";
// It follows the links in a dialog.
import "./navigation.js";
import { element } from "./page.js";

/**
 * Opens it at once. It is removed when closed, by its button, Escape, Back, a tap outside or a link in it.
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
  const removeLayer = addLayer(() => dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    removeLayer();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Loads a dialog's own styles, to be removed when it closes. Null means that they are there, so it is already open.
 * @param {string} name a sheet in css/
 * @returns {Promise<HTMLElement | null>}
 */
export async function loadStyles(name) {
  if (document.querySelector(`link[data-dialog="${name}"]`)) return null;
  const href = new URL(`../css/${name}.css`, import.meta.url).href;
  const link = element("link", { rel: "stylesheet", href, "data-dialog": name });
  // In the body, because the head's sheets are switched off as pages change.
  document.body.append(link);
  return new Promise((resolve) => {
    for (const outcome of ["load", "error"]) link.addEventListener(outcome, () => resolve(link));
  });
}

/**
 * Asks a question. Closing it gives no answer.
 * @template T
 * @param {string} title
 * @param {string} question
 * @param {Record<string, T>} answers by their labels
 * @returns {Promise<T | undefined>}
 */
export async function choose(title, question, answers) {
  const buttons = Object.keys(answers).map((label) => element("button", { value: label }, label));
  const form = element("form", { method: "dialog", class: "answers" }, ...buttons);
  const dialog = openSheet(title, "question", element("p", {}, question), form);
  await new Promise((closed) => dialog.addEventListener("close", closed));
  await historyMatched();
  return answers[dialog.returnValue];
}
