// Inlined in every page's head.

// Python starts while the rest of a tool's page arrives. python.js takes the worker over, with what it has said so far.
for (const link of /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link#python"))) {
  const name = JSON.stringify({ maxTouchPoints: navigator.maxTouchPoints });
  const worker = new Worker(new URL("worker.js", link.href), { type: "module", name });
  /** @type {Event[]} */
  const events = [];
  worker.onmessage = worker.onerror = (/** @type {Event} */ event) => events.push(event);
  // The browser takes a while to open its files, where Python is kept.
  navigator.storage?.getDirectory?.().catch(() => {});
  Object.assign(globalThis, { headStart: { worker, events } });
}

// The reader's game, edition and theme are set before anything is drawn.
document.documentElement.dataset.game = "5e";
document.documentElement.dataset.edition = "2014";
try {
  const game = localStorage.getItem("gripbook:game") ?? "";
  if (["pf1", "osr"].includes(game)) document.documentElement.dataset.game = game;
  if (localStorage.getItem("gripbook:edition") === "2024") document.documentElement.dataset.edition = "2024";
  document.documentElement.dataset.theme = localStorage.getItem("gripbook:theme") ?? "auto";
} catch {
  document.documentElement.dataset.theme = "auto";
}
