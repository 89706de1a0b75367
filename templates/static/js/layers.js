/**
 * Makes the browser's Back close whatever is open over a page. Each open pane or dialog is a layer, and has a history
 * entry of its own for just as long as it is open. An entry's state has its `depth`, and a `stack` that it shares with
 * the page's own entry.
 */

/** @type {{close: () => void}[]} */
let layers = [];
let stack = history.state?.stack;
/** The page's address, which must survive a move to an entry that was made before it last changed. */
let address = location.href;
let paused = false;
/** A move through the history that was asked for here, and hasn't happened yet. @type {Promise<void> | null} */
let moving = null;
let arrived = () => {};
let placeKept = Promise.resolve();

/**
 * @param {() => void} close what Back does
 * @returns {() => void} to call when it has closed in any other way
 */
export function addLayer(close) {
  const layer = { close };
  layers.push(layer);
  matchHistory();
  return () => {
    if (!layers.includes(layer)) return;
    layers = layers.filter((each) => each !== layer);
    matchHistory();
  };
}

/** Changes the address without adding to the history. Use this and not `replaceState`. @param {string} next */
export function setAddress(next) {
  address = new URL(next, moving ? address : location.href).href;
  if (!moving) history.replaceState(history.state, "", address);
}

/** Adds or drops entries until there is one for each layer. A reload leaves some over. */
export function matchHistory() {
  if (paused || moving) return;
  address = location.href;
  stack = history.state?.stack;
  const depth = history.state?.depth ?? 0;
  if (depth > layers.length) return move(layers.length - depth);
  for (let below = depth; below < layers.length; below++) {
    stack ??= Math.random();
    history.replaceState({ ...history.state, stack, depth: below, leadsOn: false }, "");
    history.pushState({ ...history.state, depth: below + 1 }, "");
  }
}

/** Going to another page any sooner would be cancelled by the move. */
export async function historyMatched() {
  while (moving) await moving;
  await placeKept;
}

/** While one page gives way to another, the history isn't that of the page on the screen. */
export function pauseLayers() {
  paused = true;
}

/** Call it once the history is at the new page. The old one's entries stay, so that Back finds its pane still open. */
export function forgetLayers() {
  layers = [];
  paused = false;
  address = location.href;
  stack = history.state?.stack;
}

/** @param {number} by */
function move(by) {
  moving = new Promise((resolve) => {
    arrived = resolve;
  });
  history.go(by);
}

addEventListener("popstate", (event) => {
  const asked = moving;
  moving = null;
  arrived();
  if (!stack || event.state?.stack !== stack) {
    // It is another page's entry, or an anchor's. navigation.js hears of it first.
    return void setTimeout(matchHistory);
  }
  event.stopImmediatePropagation();
  if (location.href !== address) history.replaceState(history.state, "", address);
  const { depth, leadsOn } = event.state;
  // Forward has come to something that is closed, so it goes on to the next page if there is one.
  if (!asked && depth > layers.length && leadsOn) return history.forward();
  if (!asked) for (const layer of layers.splice(depth).reverse()) layer.close();
  if (location.hash) placeKept = keepPlace();
  matchHistory();
});

/** The browser is about to take the reader and the focus to the address's anchor, as if they had just come to it. */
async function keepPlace() {
  const [focused, top] = [document.activeElement, scrollY];
  await new Promise(requestAnimationFrame);
  if (paused) return;
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  scrollTo(scrollX, top);
}
