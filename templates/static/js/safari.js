/** Safari erases a site's saves after a week without a visit. Its users are told so, once they have something to lose. */

import { allRecords, isWorthKeeping } from "./backup/kinds.js";
import { element, find, ROOT } from "./page.js";
import { notes } from "./store.js";

const TOLD = "told-of-safari";

export function warnIfNeeded() {
  if (notes.get(TOLD) || document.querySelector(".erasing")) return;
  if (!allRecords().some((record) => record.kind !== "settings" && isWorthKeeping(record))) return;
  const dismiss = element("button", { type: "button" }, "OK");
  const words = element(
    "p",
    {},
    "Safari erases your saves after seven days without a visit. To keep them, ",
    element("a", { href: new URL("backup/#safari", ROOT).href }, "add Gripbook to your Home Screen, or save a backup"),
    ".",
  );
  const warning = element("aside", { class: "erasing no-print", role: "alert" }, words, dismiss);
  warning.addEventListener("click", ({ target }) => {
    if (target === words || target === warning) return;
    notes.set(TOLD, true);
    if (target === dismiss) warning.remove();
  });
  find(document, "main").before(warning);
}
