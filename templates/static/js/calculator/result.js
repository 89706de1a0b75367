/** A calculator's result, and the bar that keeps its headline and Python's state in view. */

import { morph } from "../morph.js";
import { element, find, findAll } from "../page.js";
import { retry, watch } from "../python.js";

export class Result {
  #headline;
  #ready = false;
  /** The last answer that was not a refusal. */
  #answered = "";

  /**
   * @param {HTMLElement} page
   * @param {() => void} askAgain
   * @param {AbortSignal} signal
   */
  constructor(page, askAgain, signal) {
    this.element = find(page, "#result");
    this.#headline = find(page, "[data-headline]");
    const status = find(page, "[data-status]");
    const again = find(status, "[data-retry]");
    /** @type {HTMLProgressElement} */
    const progress = find(status, "progress");
    again.addEventListener("click", () => {
      retry();
      askAgain();
    });
    watch((python) => {
      const failed = python.state === "failed";
      this.#ready = python.state === "ready";
      page.dataset.python = python.state;
      status.hidden = this.#ready;
      again.hidden = !failed;
      progress.hidden = failed;
      progress.value = python.progress;
      const message = failed ? python.message : "Loading Python. You can type meanwhile.";
      if (find(status, "span").textContent !== message) find(status, "span").textContent = message;
    }, signal);
    this.#headline.addEventListener("click", (event) => {
      event.preventDefault();
      this.element.scrollIntoView();
      this.element.focus({ preventScroll: true });
    });
  }

  get stale() {
    return this.element.getAttribute("aria-busy") === "true";
  }

  /** The inputs have changed. If the wait will be a long one, the old figures go at once. */
  outdate() {
    this.element.setAttribute("aria-busy", "true");
    if (!this.#ready) this.withdraw("Your answer is on its way");
  }

  /** @param {string} why there is no answer to show */
  withdraw(why) {
    this.#headline.textContent = why;
    this.element.inert = true;
    for (const output of findAll(this.element, "output")) output.textContent = "";
  }

  /** Asks for what is wrong or missing, over a faded copy of the scene. @param {string} html @param {string} headline */
  interrupt(html, headline) {
    const scene = element("template");
    scene.innerHTML = `<div class="outdated" inert>${this.#answered}</div>`;
    // It is only a picture, so nothing in it may pass for an answer.
    for (const part of findAll(scene.content, "output[hidden], advice-hint, .refusal")) part.remove();
    for (const output of findAll(scene.content, "output")) output.replaceWith("…");
    this.#draw(html + scene.innerHTML, headline, false);
  }

  /** @param {string} html @param {string} headline */
  show(html, headline, unfinished = false) {
    this.#answered = html;
    this.#draw(html, headline, unfinished);
  }

  /** @param {string} html @param {string} headline @param {boolean} unfinished */
  #draw(html, headline, unfinished) {
    const focused = this.element.contains(document.activeElement);
    morph(this.element, html);
    if (this.#headline.textContent !== headline) this.#headline.textContent = headline;
    this.element.inert = false;
    this.element.setAttribute("aria-busy", String(unfinished));
    // The key that was pressed may have gone with its dice pad.
    if (focused && !this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.element.dispatchEvent(new Event("answered"));
  }
}
