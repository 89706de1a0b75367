/** Passes the open fight's view to whoever is watching. Python is asked only after a tap has been drawn. */

import { drawLive } from "./go-live.js";
import { Screens } from "./second-screen.js";
import { carryOn, liveLink, send, stream } from "./stream.js";

/** By now the GM's own screen has been painted. A wait for the next frame would never end in a hidden tab. */
const PAINTED_MS = 40;

export class Presenter {
  /** The last view that Python gave, or null if it gave none, and what it rested on. @type {{grounds: string, view: string | null}} */
  #shown = { grounds: "", view: "" };

  /** @param {import("../fight/desk.js").Desk} desk */
  constructor(desk) {
    const { signal, stage } = desk;
    this.desk = desk;
    this.screens = new Screens(() => this.#present(), signal);
    stage.element.addEventListener("drawn", () => {
      this.#draw();
      setTimeout(() => signal.aborted || this.#present(), PAINTED_MS);
    });
    document.addEventListener("visibilitychange", () => this.#present(), { signal });
    let link = liveLink();
    const streamChanged = () => {
      const fresh = link !== liveLink();
      link = liveLink();
      if (fresh) this.#present();
      else this.#draw();
    };
    stream.addEventListener("change", streamChanged, { signal });
    const timer = setInterval(() => this.#draw(), 1000);
    signal.addEventListener("abort", () => clearInterval(timer));
    carryOn();
  }

  async #present() {
    const { desk, screens } = this;
    this.#draw();
    if (!(liveLink() || screens.areWatching) || !desk.isLatest) return;
    const grounds = desk.viewGrounds;
    if (grounds && grounds !== this.#shown.grounds) {
      const { view, error } = await desk.askForView();
      desk.stage.notice("players", error ?? null);
      if (view || error) this.#shown = { grounds, view: view ?? null };
    }
    // An older view may show someone who has since been hidden, so only one that is known to be current goes out.
    const current = grounds && grounds === this.#shown.grounds && grounds === desk.viewGrounds;
    const view = desk.stage.session?.data.backstage ? null : current ? this.#shown.view : "";
    screens.show(view);
    if (view !== "") send(view);
  }

  /** @returns {import("./go-live.js").Withheld} */
  get #withheld() {
    const { desk } = this;
    if (!desk.isLatest) return "elsewhere";
    if (desk.stage.session?.data.backstage) return "backstage";
    return this.#shown.view === null ? "too large" : null;
  }

  #draw() {
    drawLive(this.desk.stage.element, this.screens.areWatching, () => this.#withheld);
  }
}
