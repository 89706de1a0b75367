/** The paste box and the file pickers: they send what they are given to Python, and list what it couldn't read. */

import { base64 } from "../files.js";
import { element, find, findAll } from "../page.js";
import { ask, PythonUnavailable, retry, watch } from "../python.js";
import { dropped, sorted } from "./picked.js";

const PASTE = "";
const TYPING_PAUSE_MS = 250;
const MOST_PROBLEMS = 20;

export class Sources {
  #page;
  #box;
  #found;
  /** @type {Map<string, string[]>} */
  #problems = new Map();
  /** Sources on their way through Python, or that it was not there for. @type {Map<string, string | File>} */
  #waiting = new Map();
  #python = { state: "idle", progress: 0, message: "" };

  /**
   * @param {HTMLElement} page
   * @param {(source: string, monsters: import("./list.js").Monster[]) => void} found
   * @param {(picked: import("./picked.js").Picked) => void} collect takes each folder or zip
   * @param {AbortSignal} signal
   */
  constructor(page, found, collect, signal) {
    this.#page = page;
    this.#found = (/** @type {string} */ source, /** @type {any[]} */ monsters) =>
      signal.aborted || found(source, monsters);
    this.#box = /** @type {HTMLTextAreaElement} */ (find(page, "#pasted"));
    this.#listenToBox();
    this.#listenForFiles(collect);
    find(page, "[data-retry]").addEventListener("click", () => {
      retry();
      for (const [source, input] of this.#waiting) this.#read(source, input);
    });
    watch((python) => {
      this.#python = python;
      this.#showStatus();
    }, signal);
    // Even with nothing pasted, this fetches the importer's code while the GM finds their stat block.
    this.#read(PASTE, this.#box.value, true);
  }

  /** Makes room for the next paste, unless part of this one still needs putting right. */
  finish() {
    if (!this.#problems.get(PASTE)?.length) this.#box.value = "";
  }

  /** @param {string} source @param {string[]} problems */
  report(source, problems) {
    this.#problems.set(source, problems);
    this.#showProblems();
  }

  #listenToBox() {
    let timer = 0;
    this.#box.addEventListener("input", (event) => {
      clearTimeout(timer);
      const pasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
      timer = setTimeout(() => this.#read(PASTE, this.#box.value), pasted ? 0 : TYPING_PAUSE_MS);
    });
    find(this.#page, "[data-example]").addEventListener("click", () => {
      const example = /** @type {HTMLTemplateElement} */ (find(this.#page, "[data-example-block]")).content.textContent;
      if (!this.#box.value.includes(example ?? "")) this.#box.value = `${this.#box.value}\n\n${example}`.trim();
      this.#read(PASTE, this.#box.value);
    });
  }

  /** @param {(picked: import("./picked.js").Picked) => void} collect */
  #listenForFiles(collect) {
    const take = (/** @type {import("./picked.js").Sorted} */ { collections, files }) => {
      for (const source of this.#problems.keys()) if (source !== PASTE) this.#problems.delete(source);
      this.#showProblems();
      for (const file of files) this.#read(file.name, file);
      collections.forEach(collect);
    };
    for (const button of findAll(this.#page, "[data-pick]")) {
      const picker = /** @type {HTMLInputElement} */ (button.nextElementSibling);
      button.addEventListener("click", () => picker.click());
      picker.addEventListener("change", () => {
        take(sorted([...(picker.files ?? [])]));
        picker.value = "";
      });
    }
    for (const type of /** @type {const} */ (["dragover", "drop"])) {
      this.#page.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        if (type === "drop") take(dropped(event.dataTransfer));
      });
    }
  }

  /** @param {string} source @param {string | File} input @param {boolean} [warmingUp] */
  async #read(source, input, warmingUp = false) {
    this.#waiting.set(source, input);
    this.#showStatus();
    let reply;
    try {
      reply = await this.#reply(input);
    } catch (error) {
      if (error instanceof PythonUnavailable) return;
      reply = { error: "This couldn't be read. Try again, or try a smaller part of it." };
      console.error(error);
    }
    if (this.#waiting.get(source) !== input) return;
    this.#waiting.delete(source);
    this.#showStatus();
    const blank = typeof input === "string" && !input.trim();
    if (blank && warmingUp) return;
    this.report(source, blank ? [] : (reply.problems ?? [reply.error]));
    this.#found(source, reply.monsters ?? []);
  }

  /** @param {string | File} input */
  async #reply(input) {
    const size = typeof input === "string" ? input.length : input.size;
    if (size > Number(this.#page.dataset.mostBytes)) return { error: this.#page.dataset.tooLarge };
    return ask({ to: "importer", ...(typeof input === "string" ? { text: input } : { file: await base64(input) }) });
  }

  #showStatus() {
    const { state, message } = this.#python;
    const reading = [...this.#waiting.values()].some(Boolean) ? "Reading…" : "";
    find(this.#page, "[data-status]").textContent = state === "ready" ? reading : message;
    find(this.#page, "[data-retry]").hidden = state !== "failed";
  }

  #showProblems() {
    const all = [...this.#problems].flatMap(([source, texts]) =>
      texts.map((text) => (source ? `${source}: ${text}` : text)),
    );
    const shown = all.slice(0, MOST_PROBLEMS);
    if (all.length > shown.length) shown.push(`And ${all.length - shown.length} more.`);
    find(this.#page, "[data-problems]").hidden = !all.length;
    find(this.#page, "[data-problems] ul").replaceChildren(...shown.map((text) => element("li", {}, text)));
  }
}
