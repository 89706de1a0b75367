/** Small things that every script needs. */

/** The site's root. Scripts live in assets/HASH/js/. */
export const ROOT = new URL("../../../", import.meta.url);

/**
 * An element that the template is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {T}
 */
export function find(parent, selector) {
  const found = parent.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {T[]}
 */
export function findAll(parent, selector) {
  return /** @type {T[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * What an event happened in, if it matches.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function within(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * A new element. Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * A short message, laid over the site's own bar so that it hides no part of a tool. A tap closes it, but one with an
 * action stays until a button is used.
 * @param {string} message
 * @param {{label: string, run: () => void}} [action]
 */
export function toast(message, action) {
  document.querySelector(".toast")?.remove();
  const box = element("div", { class: "toast", role: "status" });
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  makeRoomFor(box);
  box.addEventListener("click", (event) => (!action || within(event, "button")) && box.remove());
  // Screen readers announce a change to a live region, not its arrival.
  setTimeout(() => {
    box.append(element("span", {}, message));
    if (!action) return setTimeout(() => box.remove(), 5000);
    const button = element("button", { type: "button" }, action.label);
    button.addEventListener("click", action.run);
    box.append(button, element("button", { type: "button", "aria-label": "Close" }, "×"));
  }, 30);
}

/** @type {ResizeObserver | undefined} */
let toastWatcher;

/** The bar grows with a long toast, and the page gives way to it. @param {HTMLElement} box */
function makeRoomFor(box) {
  const measure = () => {
    const height = document.querySelector("body > .toast")?.clientHeight ?? 0;
    document.documentElement.style.setProperty("--toast", `${height}px`);
  };
  toastWatcher ??= new ResizeObserver(measure);
  toastWatcher.disconnect();
  toastWatcher.observe(box);
}
