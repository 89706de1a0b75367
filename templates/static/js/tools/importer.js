/** The import page. An address that ends in a saved creature's key opens that creature. */

import { Collecting } from "../importer/collecting.js";
import { Drafts } from "../importer/drafts.js";
import { Editor } from "../importer/editor.js";
import { SavedMonsters } from "../importer/saved.js";
import { SavedCollections } from "../importer/saved-collections.js";
import { Sources } from "../importer/sources.js";
import "../importer/threat.js";
import { find, toast } from "../page.js";

/** @param {HTMLElement} main @param {AbortSignal} signal */
export function mount(main, signal) {
  const editor = new Editor();
  const sources = new Sources(
    find(main, ".importer"),
    (source, monsters) => drafts.replace(source, monsters),
    (picked) => collecting.add(picked),
    signal,
  );
  const collections = new SavedCollections(find(main, "[data-collections]"), editor, signal);
  const collecting = new Collecting(
    find(main, "[data-collecting]"),
    (source, problems) => sources.report(source, problems),
    (id) => collections.reveal(id),
    signal,
  );
  const saved = new SavedMonsters(find(main, "[data-saved]"), editor, signal);
  const drafts = new Drafts(find(main, "[data-drafts]"), editor, saved, () => sources.finish());
  find(main, "[data-retry]").addEventListener("click", () => editor.refresh());

  const openAddressed = () => {
    const key = location.hash.slice(1);
    if (!key || document.getElementById(key)) return;
    if (saved.open(key) || collections.open(key)) editor.element.parentElement?.scrollIntoView();
    else toast("That monster isn't saved on this device.");
  };
  addEventListener("hashchange", openAddressed, { signal });
  openAddressed();
}
