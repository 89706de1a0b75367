/** My card. It runs as the fight screen does: Python draws it, and every tap is saved first. */

import { keepLeavers } from "../bin.js";
import { setAddress } from "../layers.js";
import "../advice.js";
import { visit } from "../navigation.js";
import { tableOptions } from "../options.js";
import { ROOT } from "../page.js";
import { cardParties, cards, exportCast, MY_CARD } from "../party.js";
import { currentGame } from "../preferences.js";
import { ask } from "../python.js";
import { Keeper } from "../sheet/keeper.js";
import { notes } from "../store.js";

/** @typedef {import("../fight/session.js").Host} Host */

const GRABBED = "?grabbed";

class Wallet extends Keeper {
  /** @type {Keeper["blank"]} */
  blank(record) {
    return { card: null, others: [], screen: null, typed: record.exists ? {} : { system: currentGame() } };
  }

  /** @type {Host["ask"]} */
  async ask({ data, record }, tap) {
    const { card, others, screen } = data;
    const page = { root: "../", site: ROOT.href, options: tableOptions(), grabbed: location.search === GRABBED };
    const reply = await ask({ to: "card", ...page, card, others, screen, tap });
    if (reply.error) throw new Error(reply.error, { cause: reply.cause });
    // The address has done its work once there is a card to ask on.
    if (page.grabbed && reply.card && !this.signal.aborted) setAddress(location.pathname);
    if (!reply.damaged) return reply;
    this.setAside(record, `${record.refuse("damaged").message} ${reply.damaged}`);
    return null;
  }

  /** @type {Host["take"]} */
  take({ data }, { card, others, screen }) {
    const was = cardParties(data);
    // A backup tells the later of two versions by this.
    if (JSON.stringify([card, others]) !== JSON.stringify([data.card, data.others])) data.revision = Date.now();
    Object.assign(data, { card, others, screen });
    const members = (/** @type {typeof was} */ parties) => parties.flatMap((party) => party.members);
    if (was.length) keepLeavers({ ...was[0], members: members(was) }, members(cardParties(data)));
  }

  /** @type {Host["report"]} */
  report({ data }, problem) {
    const parties = cardParties(data);
    const save = () => exportCast({ ...parties[0], members: parties.flatMap((party) => party.members) });
    this.stage.notice("storage", problem?.message ?? null, parties.length ? { Export: save } : {});
  }
}

/** A player who follows a live fight needn't enter its control here as well. @param {import("../fight/stage.js").Stage} stage */
async function offerLiveCard(stage) {
  const { isInPlay } = await import("../table/following.js");
  const words = "You are following your GM’s fight, which keeps a card up to date for you.";
  if (isInPlay()) stage.notice("following", words, { "Open it": () => visit("table/") });
}

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const wallet = new Wallet(main, signal, cards, MY_CARD);
  wallet.commands.bestiary = async () => {
    const { pickMonster } = await import("../monster-picker.js");
    const row = await pickMonster({ game: wallet.stage.session?.data.card.game, title: "Pick your foe" });
    if (row) wallet.stage.send(["monster", row]);
  };
  wallet.start();
  if (notes.get("following")) offerLiveCard(wallet.stage);
}
