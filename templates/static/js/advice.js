/** Defines <advice-hint>, which fills itself after the page is drawn. Import it, and put fragments/hint.html anywhere. */

import { morph } from "./morph.js";
import { ROOT, within } from "./page.js";
import { ask, PythonUnavailable } from "./python.js";

// Long enough for the tap that brought the hint to be drawn, and for a quick second tap to go first.
const PAUSE_MS = 150;

/** The goal last picked for each actor. @type {Map<string, string>} */
const goals = new Map();

class AdviceHint extends HTMLElement {
  static observedAttributes = ["data-about"];
  #asked = 0;

  constructor() {
    super();
    this.addEventListener("click", (event) => {
      const goal = within(event, "[data-goal]")?.dataset.goal;
      if (!goal) return;
      goals.set(this.#actor, goal);
      this.#fill();
    });
  }

  connectedCallback() {
    this.#fill();
  }

  disconnectedCallback() {
    queueMicrotask(markBest);
  }

  attributeChangedCallback() {
    this.#fill();
  }

  get #actor() {
    return JSON.parse(this.dataset.about ?? "{}").pair[0];
  }

  async #fill() {
    const asked = ++this.#asked;
    const current = () => asked === this.#asked && this.isConnected;
    queueMicrotask(markBest);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    while (current()) {
      const request = { to: "advice", about: this.dataset.about, goal: goals.get(this.#actor), root: ROOT.pathname };
      const reply = await ask(request, { aside: true }).catch(unlessUnavailable);
      if (reply.more) continue;
      if (current()) morph(this, reply.html ?? '<div class="advice quiet">Advice didn\'t load.</div>');
      markBest();
      return;
    }
  }
}

/** For advice.css to star it. A `:has` there would make every change to the tool slower to draw. */
function markBest() {
  const best = document.querySelector('.advice[data-best]:not([data-best=""])')?.getAttribute("data-best") ?? "";
  if (best !== (document.body.dataset.best ?? "")) document.body.dataset.best = best;
}

/** The tool itself says when Python can't be had. @param {unknown} error */
function unlessUnavailable(error) {
  if (!(error instanceof PythonUnavailable)) throw error;
  return {};
}

customElements.define("advice-hint", AdviceHint);
