// Inlined in every page's head, so the reader's game and theme are set before anything is drawn.
document.documentElement.dataset.game = "5e";
try {
  const game = localStorage.getItem("gripbook:game") ?? "";
  if (["pf1", "osr"].includes(game)) document.documentElement.dataset.game = game;
  document.documentElement.dataset.theme = localStorage.getItem("gripbook:theme") ?? "auto";
} catch {
  document.documentElement.dataset.theme = "auto";
}
