/** Opens a players' view that has arrived by link, by relay or from another window. See docs/file-formats.md. */

import { FORMAT } from "../store.js";

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {boolean} party
 * @property {string} tone
 * @property {string} label
 * @property {string} rule
 * @property {boolean} gone
 * @property {string[]} marks
 * @property {string[]} figures
 * @property {string[]} holds
 * @property {string} turn "now", "next" or nothing
 * @property {string} seat its id among the view's `seats`, if it can be played
 */
/** @typedef {{game: string, round: number, rows: Row[], news: string[][], seats: unknown, taken?: number}} View */

const LONGEST_CODE = 30_000;
const MOST_BYTES = 2_000_000;
const MOST_ITEMS = 200;

const PROBLEMS = {
  damaged: "This link is damaged, or was cut short on its way. Ask your GM for it again.",
  newer: "Your GM has a newer version of Gripbook. Reload this page to update yours.",
};

/** Its message is written for the player. */
export class ViewError extends Error {
  /** @param {keyof typeof PROBLEMS} reason */
  constructor(reason) {
    super(PROBLEMS[reason]);
    this.reason = reason;
  }
}

/** A string stands for any string, a pattern for one that matches it, and a list of one for a list of such. */
const SHAPE = {
  gripbook: /^table$/,
  game: "",
  round: 0,
  news: [[""]],
  rows: [
    {
      ...{ name: "", label: "", seat: "", party: true, gone: true, marks: [""], figures: [""], holds: [""] },
      ...{ tone: /^[a-z]+$/, turn: /^(now|next|)$/, rule: /^[a-z][a-z/-]*(#[\w-]+)?$/ },
    },
  ],
};

/** Throws a ViewError. @param {unknown} code @returns {Promise<View>} */
export async function unpack(code) {
  const view = await inflated(code).catch(() => null);
  if (view?.format > FORMAT) throw new ViewError("newer");
  if (!fits(view, SHAPE)) throw new ViewError("damaged");
  return view;
}

/** @param {unknown} code */
async function inflated(code) {
  if (typeof code !== "string" || code.length > LONGEST_CODE) return null;
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, next) {
      size += chunk.length;
      if (size > MOST_BYTES) next.error();
      else next.enqueue(chunk);
    },
  });
  const packed = new Blob([fromBase64(code)]).stream();
  const reader = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return new Response(reader).json();
}

/** @param {any} value @param {any} shape @returns {boolean} */
function fits(value, shape) {
  if (shape instanceof RegExp) return typeof value === "string" && shape.test(value);
  if (Array.isArray(shape)) {
    return Array.isArray(value) && value.length <= MOST_ITEMS && value.every((each) => fits(each, shape[0]));
  }
  if (typeof shape !== "object") return typeof value === typeof shape;
  return Object.keys(shape).every((key) => fits(value?.[key], shape[key]));
}

/** Either alphabet will do. @param {string} text */
export function fromBase64(text) {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
