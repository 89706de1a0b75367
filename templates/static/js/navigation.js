/** A page load would restart Python, so once a tool has opened, links swap the page in place. */

import { forgetLayers, historyMatched, pauseLayers } from "./layers.js";
import { element, find, findAll, ROOT, within } from "./page.js";
import { unsaved } from "./store.js";

/** @type {{leave: () => void, enter: () => unknown} | null} */
let shell = null;
let shownPath = location.pathname;
let latest = 0;
/** @type {Map<string, number>} */
const scrolled = new Map();

addEventListener("click", followLink);
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

/**
 * @param {() => void} leave
 * @param {() => unknown} enter
 */
export function keepDocument(leave, enter) {
  if (shell) return;
  shell = { leave, enter };
  // These stay in the head while the address changes under them.
  for (const link of /** @type {HTMLLinkElement[]} */ (findAll(document.head, "link"))) {
    link.dataset.address = link.href;
  }
  addEventListener("popstate", (event) => {
    if (location.pathname === shownPath && !(event.state?.swapped && !location.hash)) return;
    if (mayLeave()) swap(new URL(location.href), false);
    else history.pushState({ swapped: true }, "", shownPath);
  });
}

/** Play that storage has refused lasts only as long as its page. */
function mayLeave() {
  if (unsaved.size && !confirm("Your latest changes here are not saved, and leaving will lose them. Leave anyway?")) {
    return false;
  }
  unsaved.clear();
  return true;
}

/** Goes to a page of the site, keeping Python if it has started. @param {string | URL} address from the site's root */
export async function visit(address) {
  const url = new URL(address, ROOT);
  if (!isAnchorHere(url) && !mayLeave()) return;
  await Promise.all([...document.querySelectorAll("dialog")].map(close));
  await historyMatched();
  if (shell && !isAnchorHere(url)) swap(url, true);
  else location.assign(url);
}

/** @param {HTMLDialogElement} dialog */
function close(dialog) {
  dialog.close();
  return new Promise((resolve) => dialog.addEventListener("close", resolve));
}

/** @param {URL} url */
function isAnchorHere(url) {
  return Boolean(url.hash) && url.pathname === location.pathname && url.search === location.search;
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = within(event, "a[href]");
  if (!(link instanceof HTMLAnchorElement) || link.target || link.hasAttribute("download")) return;
  if (event.defaultPrevented || event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey)
    return;
  const url = new URL(link.href);
  if (!url.href.startsWith(ROOT.href) || !url.pathname.endsWith("/")) return;
  if (!link.closest("dialog") && (!shell || isAnchorHere(url))) return;
  event.preventDefault();
  visit(url);
}

/** A page of this version of the site, or an error. @param {URL} url */
export async function fetchPage(url) {
  const response = await fetch(url.pathname, { signal: AbortSignal.timeout(15_000) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok || page.documentElement.dataset.assets !== document.documentElement.dataset.assets) {
    throw new Error(`${url} is missing, or from another version`);
  }
  return page;
}

/**
 * @param {URL} url
 * @param {boolean} forward false when the browser has already moved through its history
 */
async function swap(url, forward) {
  const mine = ++latest;
  pauseLayers();
  scrolled.set(shownPath, scrollY);
  document.documentElement.classList.add("turning");
  try {
    const page = await fetchPage(url);
    const sheets = findAll(page, "link[rel=stylesheet]").map(
      (link) => new URL(link.getAttribute("href") ?? "", url).href,
    );
    await Promise.all(sheets.map(loadSheet));
    if (mine !== latest) return;
    shell?.leave();
    if (forward) {
      history.replaceState({ ...history.state, swapped: true, leadsOn: true }, "");
      history.pushState({ swapped: true }, "", url);
    }
    forgetLayers();
    show(page, sheets);
  } catch {
    // The browser does better with an error page or a new version.
    if (mine === latest) forward ? location.assign(url) : location.reload();
    return;
  } finally {
    if (mine === latest) document.documentElement.classList.remove("turning");
  }
  const target = document.getElementById(url.hash.slice(1));
  if (forward && target) target.scrollIntoView();
  else scrollTo(0, forward ? 0 : (scrolled.get(shownPath) ?? 0));
  shell?.enter();
}

/** Loads a sheet without applying it yet. @param {string} address */
function loadSheet(address) {
  if (findAll(document.head, "link").some((link) => link.dataset.address === address)) return null;
  const link = element("link", { rel: "stylesheet", href: address, media: "not all", "data-address": address });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", reject);
  });
}

/**
 * @param {Document} page
 * @param {string[]} sheets
 */
function show(page, sheets) {
  for (const link of findAll(document.head, "link[rel=stylesheet][data-address]")) {
    link.setAttribute("media", sheets.includes(link.dataset.address ?? "") ? "all" : "not all");
  }
  for (const link of findAll(document.head, "link[rel$=icon], link[rel=manifest]")) {
    if (link.getAttribute("href") !== link.dataset.address) link.setAttribute("href", link.dataset.address ?? "");
  }
  // A parser without scripting treats these as content.
  for (const fallback of findAll(page, "noscript")) fallback.remove();
  const offline = find(document, "[data-offline]");
  const toasts = findAll(document, "body > .toast");
  shownPath = location.pathname;
  document.title = page.title;
  document.body = page.body;
  find(document, "[data-offline]").replaceWith(offline);
  document.body.append(...toasts);
  find(document, "main").focus({ preventScroll: true });
}
