/** Opens one section of a rules page over the page being used. */

import { fetchPage } from "./navigation.js";
import { element, find, findAll } from "./page.js";
import { openSheet } from "./sheet.js";

/** @type {Map<string, Document>} */
const fetched = new Map();

/** @param {string} address a rule's full address, with its anchor */
export async function showRule(address) {
  const url = new URL(address);
  const page = fetched.get(url.pathname) ?? (await fetchPage(url));
  fetched.set(url.pathname, page);
  const heading = page.getElementById(url.hash.slice(1)) ?? find(page, "h1");
  const text = element("div", { class: "prose" }, ...section(heading));
  for (const link of findAll(text, "a[href]"))
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", url).href);
  keepGameInPlay(text);
  for (const named of findAll(text, "[id]")) named.removeAttribute("id");
  text.append(element("p", {}, element("a", { href: address, class: "whole-page" }, "Open the whole page")));

  for (const open of document.querySelectorAll("dialog")) if (open.matches(".rule-sheet, .search")) open.close();
  openSheet(heading.textContent ?? "Rule", "rule-sheet", text);
}

/** A fight may be in another game than the reader's. @param {HTMLElement} text */
function keepGameInPlay(text) {
  const game = document.querySelector("[data-playing]")?.getAttribute("data-playing");
  for (const part of game ? findAll(text, "[data-games]") : []) {
    if (part.matches(`[data-games~="${game}"]`)) part.removeAttribute("data-games");
    else part.remove();
  }
}

/** Copies of all that follows a heading, up to the next of its rank; for a page's title, up to any. @param {Element} heading */
function section(heading) {
  const rank = heading.tagName === "H1" ? "H6" : heading.tagName;
  const parts = [];
  for (let next = heading.nextElementSibling; next; next = next.nextElementSibling) {
    if (/^H\d$/.test(next.tagName) && next.tagName <= rank) break;
    if (!next.matches("nav, .outline")) parts.push(document.importNode(next, true));
  }
  return parts;
}
