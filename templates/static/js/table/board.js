/** Draws a players' view. All of its words arrive ready made, and go in as text. */

import { fill } from "../morph.js";
import { element, find, ROOT } from "../page.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Row} Row */

const LARGEST_PX = 44;
const SMALLEST_PX = 16;

/** @param {HTMLElement} main @param {View} view @param {Row | undefined} me */
export function drawBoard(main, view, me) {
  const turn = find(main, "[data-turn]");
  turn.classList.toggle("mine", me?.turn === "now");
  fill(turn, ...turnWords(view, me));
  const rows = [...view.rows.filter((row) => !row.gone), ...view.rows.filter((row) => row.gone)];
  fill(find(main, "[data-rows]"), ...rows.map((row) => combatant(row, me)));
  const [latest = [], ...earlier] = view.news.map(([first = "", ...rest]) => [
    element("b", {}, first),
    ` ${rest.join(" ")}`,
  ]);
  fill(find(main, "[data-latest]"), ...latest);
  fill(find(main, "[data-news]"), ...earlier.map((words) => element("li", {}, ...words)));
  find(main, "[data-board]").hidden = !rows.length;
}

/** @param {View} view @param {Row | undefined} me */
function turnWords({ round, rows }, me) {
  const named = (/** @type {string} */ when) => {
    const [first, ...others] = rows.filter((row) => row.turn === when).map((row) => row.name);
    return others.length > 1 ? `${first} and ${others.length} others` : [first, ...others].join(" and ");
  };
  if (!rows.length) return [element("b", {}, "Waiting for the fight to start")];
  if (!round) return [];
  const now = me?.turn === "now" ? `It’s your turn, ${me.name}` : named("now") && `Now: ${named("now")}`;
  const next = me?.turn === "next" ? "You are next." : named("next") && `Next: ${named("next")}.`;
  return [element("b", {}, now || `Round ${round}`), " ", element("span", {}, now ? `Round ${round}. ${next}` : next)];
}

/** @param {Row} row @param {Row | undefined} me */
function combatant(row, me) {
  const looks = [row.tone, row.party && "party", row.gone && "gone", row === me && "me"].filter(Boolean).join(" ");
  const label = element("span", { class: "tag" }, row.label);
  const item = element(
    "li",
    { class: looks, ...(row.turn === "now" && { "aria-current": "step" }) },
    element("span", { class: "name" }, element("bdi", {}, row.name), row === me ? element("i", {}, " (you)") : ""),
    element("a", { class: "condition", href: new URL(row.rule, ROOT).href, "data-rule": "" }, label),
  );
  const marks = row.marks.flatMap((mark) => [element("b", { class: "mark" }, mark), " "]);
  if (row.holds.length || marks.length) item.append(element("p", {}, ...marks, row.holds.join(" ")));
  const figures = row.figures.map((figure) => element("span", {}, figure));
  if (figures.length) item.append(element("p", { class: "figures" }, ...figures));
  return item;
}

/** On a big screen, the type is as large as lets the whole fight be seen. @param {HTMLElement} main */
export function fitToScreen(main) {
  main.style.removeProperty("--fitted");
  if (!main.classList.contains("big")) return;
  const rows = find(main, "[data-rows]");
  for (
    let size = Math.min(LARGEST_PX * (innerWidth / 1280), innerHeight / 16);
    size > SMALLEST_PX * 0.9;
    size *= 0.92
  ) {
    main.style.setProperty("--fitted", `${Math.max(size, SMALLEST_PX)}px`);
    if (rows.scrollHeight <= rows.clientHeight) return;
  }
  rows.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}
