/** Cards to print. The address says whose: `fight=ID`, and any number of `party=ID` and `monster=ID`. */

import { setAddress } from "../layers.js";
import { findRow } from "../bestiary.js";
import { fights, optionsOf } from "../fight/library.js";
import { element, find, toast } from "../page.js";
import { isParty, MY_CARD, myCharacter, parties } from "../party.js";
import { currentGame } from "../preferences.js";
import { ask, PythonUnavailable, retry } from "../python.js";
import { StoreError } from "../store.js";

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export async function mount(main, signal) {
  const wanted = new URLSearchParams(location.search || (myCharacter() ? `party=${MY_CARD}` : ""));
  const everyParty = [{ id: MY_CARD, data: myCharacter() }, ...parties.list()].filter(({ data }) => isParty(data));
  const fight = fights.open(wanted.get("fight") ?? "");
  const [status, cards, printButton] = ["status", "cards", "print"].map((name) => find(main, `[data-${name}]`));
  const sources = find(main, "[data-sources]");
  let latest = 0;

  /** A key that puts one source's cards in or out. @param {string} kind @param {string} id @param {string} name */
  function offer(kind, id, name) {
    const has = () => wanted.getAll(kind).includes(id);
    const key = element("button", { type: "button", "aria-pressed": String(has()) }, name);
    sources.appendChild(key).addEventListener("click", () => {
      const ids = has() ? wanted.getAll(kind).filter((other) => other !== id) : [...wanted.getAll(kind), id];
      wanted.delete(kind);
      for (const each of ids) wanted.append(kind, each);
      key.setAttribute("aria-pressed", String(has()));
      draw();
    });
  }

  /** @param {import("../bestiary.js").Row} row */
  function addMonster(row) {
    if (row.dc === null && !row.special) return toast(`${row.name} has no Grapple DC, so it has no card.`);
    if (wanted.getAll("monster").includes(row.id)) return;
    wanted.append("monster", row.id);
    offer("monster", row.id, row.name);
    draw();
  }

  async function monsters() {
    const rows = await Promise.all(wanted.getAll("monster").map((id) => findRow(id).catch(() => null)));
    if (rows.includes(null)) toast("A monster isn't on this device, or the bestiary didn't load.");
    return rows.filter((row) => row !== null);
  }

  async function cardsWanted() {
    const inFight = wanted.has("fight") && fight.data;
    const print = {
      fight: inFight ? { log: fight.log(), undone: fight.data.undone } : null,
      parties: everyParty.filter(({ id }) => wanted.getAll("party").includes(id)).map(({ data }) => data),
      monsters: await monsters(),
    };
    if (!print.fight && !print.parties.length && !print.monsters.length) return { html: "" };
    retry();
    return ask({ to: "card", root: "../../", options: optionsOf(inFight || {}), print });
  }

  async function draw() {
    const mine = ++latest;
    setAddress(`?${wanted}`);
    status.textContent = "Drawing the cards…";
    const reply = await cardsWanted().catch((error) => {
      if (error instanceof PythonUnavailable || error instanceof StoreError) return { error: error.message };
      throw error;
    });
    if (mine !== latest || signal.aborted) return;
    cards.innerHTML = reply.html ?? "";
    printButton.toggleAttribute("disabled", !cards.children.length);
    status.textContent = reply.error ?? (cards.children.length ? "" : "Add monsters, or a party from the party page.");
  }

  if (fight.data) offer("fight", fight.id, fight.data.about?.title ?? "The fight");
  else if (wanted.has("fight")) toast(fight.problem?.message ?? "That fight isn't on this device.");
  for (const { id, data } of everyParty) offer("party", id, data.name);
  for (const row of await monsters()) offer("monster", row.id, row.name);
  printButton.addEventListener("click", () => print());
  find(main, "[data-monsters]").addEventListener("click", async () => {
    const { pickMonster } = await import("../monster-picker.js");
    pickMonster({ game: fight.data?.about?.game ?? currentGame(), title: "Add monsters", onPick: addMonster });
  });
  if (!signal.aborted) draw();
}
