/** Starts each page. All that a rules page can do without is fetched only when wanted. */

import { copy } from "./copy.js";
import { dropDoubleTaps } from "./double-taps.js";
import { find, toast, within } from "./page.js";
import { listenToSwitches, showPreferences } from "./preferences.js";

const FIRST_PATH = location.pathname;
const RELOAD = { label: "Try again", run: () => location.reload() };
let leaving = new AbortController();
let swapsPages = false;

/** Runs for the first page, and for each that is swapped in after it. */
async function enter() {
  leaving = new AbortController();
  const { signal } = leaving;
  showPreferences();
  revealAnchor();
  const main = find(document, "main");
  if (main.dataset.tool) await mount(main, signal);
  // A pane or dialog was open when this page was reloaded or left, and may not have opened again.
  const layers = history.state?.depth && (await import("./layers.js"));
  // If another page has come meanwhile, the history is that page's to match.
  if (layers && !signal.aborted) layers.matchHistory();
}

/** @param {HTMLElement} main @param {AbortSignal} signal */
async function mount(main, signal) {
  try {
    const [tool, navigation, reachable] = await Promise.all([
      import(`./tools/${main.dataset.tool}.js`),
      import("./navigation.js"),
      import("./storage.js").then((storage) => storage.openStorage()),
    ]);
    if (!reachable) toast("This browser wouldn't open your saves, and nothing can be saved until it does.", RELOAD);
    navigation.keepDocument(() => leaving.abort(), enter);
    swapsPages = true;
    if (!signal.aborted) await tool.mount(main, signal);
    main.dataset.mounted = "";
    warnOfSafari();
  } catch (error) {
    toast("Part of this page didn't load.", RELOAD);
    throw error;
  }
}

/** Only Safari has `standalone`, which is false unless the site is installed. */
function warnOfSafari() {
  if (Object(navigator).standalone === false) import("./safari.js").then((safari) => safari.warnIfNeeded());
}

/** A GM who is live stays so on every page. Where storage is blocked, merely naming it throws. */
function stayLive() {
  try {
    if (localStorage.getItem("gripbook:note:live")) import("./table/stream.js").then((stream) => stream.carryOn());
  } catch {}
}

/** A link may point at another game's rule, or into something folded. */
function revealAnchor() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target || target.getClientRects().length) return;
  target.closest("[data-games]")?.removeAttribute("data-games");
  target.closest("details")?.setAttribute("open", "");
  target.scrollIntoView();
}

function openSearch() {
  import("./search.js").then(
    (search) => search.open(),
    () => toast("Search didn't load. Check the connection."),
  );
}

/** @param {MouseEvent} event */
function clicked(event) {
  const menu = find(document, ".menu");
  if (!within(event, ".menu")) menu.removeAttribute("open");
  if (within(event, "[data-search]")) openSearch();
  if (within(event, "[data-paste-link]")) {
    menu.removeAttribute("open");
    import("./paste-link.js").then((pasting) => pasting.askForLink());
  }
  const text = within(event, "[data-copy]")?.dataset.copy;
  if (text) copy(text);

  const link = within(
    event,
    'a[data-rule], main a[href*="glossary/#"], .rule-sheet a[href*="glossary/#"]:not(.whole-page)',
  );
  if (link instanceof HTMLAnchorElement && !(event.metaKey || event.ctrlKey || event.shiftKey)) {
    event.preventDefault();
    import("./rule-sheet.js").then((sheet) => sheet.showRule(link.href)).catch(() => location.assign(link.href));
  }
}

/** @param {KeyboardEvent} event */
function pressed(event) {
  if (event.key === "Escape" && document.querySelector(".menu[open]")) {
    event.preventDefault();
    find(document, ".menu").removeAttribute("open");
    find(document, ".menu summary").focus();
  } else if (event.key === "/" && !within(event, "input, textarea, select")) {
    event.preventDefault();
    openSearch();
  }
}

dropDoubleTaps();
listenToSwitches();
document.addEventListener("click", clicked);
document.addEventListener("keydown", pressed);
document.addEventListener("gripbook:saved", warnOfSafari);
addEventListener("hashchange", revealAnchor);
// After a reload, the browser still expects this document to show the pages that were swapped in before it.
addEventListener("popstate", () => !swapsPages && location.pathname !== FIRST_PATH && location.reload());
enter();
stayLive();
// Offline storage can wait until the page has all that it needs. A failure here just means another try next time.
addEventListener("load", () => setTimeout(() => import("./offline.js").catch(() => {}), 1500));
