/** Defines <monster-threat>, which fills itself once typing has paused, a slice of the work at a time. */

import { morph } from "../morph.js";
import { find, ROOT } from "../page.js";
import { ask, PythonUnavailable } from "../python.js";

const PAUSE_MS = 300;

class MonsterThreat extends HTMLElement {
  static observedAttributes = ["data-about"];
  #asked = 0;

  connectedCallback() {
    this.#fill();
  }

  attributeChangedCallback() {
    this.#fill();
  }

  async #fill() {
    const asked = ++this.#asked;
    const current = () => asked === this.#asked && this.isConnected;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    while (current()) {
      const { benchmarks } = find(document, "[data-benchmarks]").dataset;
      const request = { to: "threat", creature: this.dataset.about, benchmarks, root: ROOT.pathname };
      const reply = await ask(request, { aside: true }).catch((error) => {
        // The page itself says when Python can't be had.
        if (!(error instanceof PythonUnavailable)) throw error;
        return {};
      });
      if (reply.more) continue;
      if (current()) morph(this, reply.html ?? `<p class="threat-note">Its threat couldn't be worked out.</p>`);
      return;
    }
  }
}

customElements.define("monster-threat", MonsterThreat);
