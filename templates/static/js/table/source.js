/** What the players' page needs from a source of views, and how old a view is in words. */

/** @typedef {{live: boolean, stopped?: boolean, words: string, changed?: number}} Status `changed` is when the view on show was made, and the GM may have `stopped` it since */
/** @typedef {() => Status} Source */
/** @typedef {{show(view: import("./view.js").View): void, changed(): void}} Listener */

export const PAUSED = "Your GM has paused this view.";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** As in "2 minutes ago". @param {number} time @param {"long" | "short"} style */
export function ago(time, style = "long") {
  const seconds = Math.floor((Date.now() - time) / 5000) * 5;
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? [];
  if (!unit || !length) return "just now";
  return new Intl.RelativeTimeFormat("en-GB", { style }).format(-Math.floor(seconds / length), unit);
}
