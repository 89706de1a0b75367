/** The fight page. Python draws it; the modules in ../fight/ carry taps there and keep what comes back. */

import "../advice.js";
import { GAMES } from "../bestiary.js";
import { copy } from "../copy.js";
import { followAddress, followLink, importFile } from "../fight/arrivals.js";
import { Desk } from "../fight/desk.js";
import { encounters, exportFight, fights } from "../fight/library.js";
import { fillLists } from "../fight/lists.js";
import { copyLink, drawCode, sendLink } from "../fight/sharing.js";
import { watchTableOptions } from "../options.js";
import { find, toast, within } from "../page.js";
import { parties } from "../party.js";
import { currentGame } from "../preferences.js";
import { notes } from "../store.js";
import { LIVE_COMMANDS } from "../table/go-live.js";
import { Presenter } from "../table/presenter.js";

/** The buttons that are the page's to answer. @type {Record<string, (desk: Desk, session: import("../fight/session.js").Session) => unknown>} */
const COMMANDS = {
  ...LIVE_COMMANDS,
  new: (desk) => desk.startFight(),
  prepare(desk) {
    desk.startFight();
    desk.keepBackstage(true);
    toast("Add the foes, and then choose “Save an encounter” from the menu.");
  },
  import: importFile,
  export: (_desk, { data, log }) => exportFight(data, log),
  print: (desk, { record }) => desk.visit(`card/print/?fight=${record.id}`),
  copy: copyLink,
  "copy-text": (desk) => copy(find(desk.stage.element, "#to-copy").textContent ?? ""),
  send: sendLink,
  async bestiary(desk, { data }) {
    const { pickMonster } = await import("../monster-picker.js");
    const game = (data.about?.combatants && data.about.game) || currentGame();
    const title = `Add monsters: ${GAMES[game]}`;
    await pickMonster({ game, title, onPick: (row) => desk.tap(["add_monster", row]) });
  },
  "my-options"(desk, { data }) {
    data.options = null;
    desk.tap(["show", ""]);
  },
};

/** @param {Desk} desk @param {string} name @param {boolean} on */
function chooseForPlayers(desk, name, on) {
  if (name === "backstage") return desk.keepBackstage(on);
  notes.set("audience", { ...notes.get("audience"), [name]: on });
  desk.stage.session?.refresh();
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function mount(main, signal) {
  const desk = new Desk(main, signal);
  const { stage } = desk;
  stage.element.addEventListener("drawn", () => {
    fillLists(desk);
    drawCode(stage.element);
    const followed =
      stage.element.querySelector(".ledger .actor") ?? stage.element.querySelector("[aria-current=step]");
    followed?.scrollIntoView({ block: "nearest" });
  });
  stage.element.addEventListener("click", (event) => {
    const command = within(event, "[data-command]")?.dataset.command;
    if (command && stage.session) COMMANDS[command](desk, stage.session);
    const advised = within(event, "[data-loosen]")?.dataset.loosen;
    if (advised) desk.tap(["choose", advised]);
    const choice = within(event, "[data-audience]");
    if (choice) chooseForPlayers(desk, choice.dataset.audience ?? "", choice.getAttribute("aria-pressed") !== "true");
  });
  new Presenter(desk);

  const refresh = () => stage.session?.refresh();
  stage.follow(fights, signal);
  for (const shelf of [fights, parties, encounters]) shelf.watch(() => fillLists(desk), signal);
  watchTableOptions(refresh, signal);
  document.addEventListener("gripbook:game", refresh, { signal });
  addEventListener("hashchange", () => followLink(desk), { signal });
  await followAddress(desk);
}
