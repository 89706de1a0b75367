/** Passes the open fight's view to whoever is watching. Python is asked only after a tap has been drawn. */

import { PythonUnavailable } from "../python.js";
import { drawChip, drawPane } from "./go-live.js";
import { Screens } from "./second-screen.js";
import { carryOn, liveLink, send, stream } from "./stream.js";

export class Presenter {
  /** The last view that Python gave, and what it rested on. */
  #shown = { grounds: "", view: "" };

  /** @param {import("../fight/desk.js").Desk} desk */
  constructor(desk) {
    const { signal, stage } = desk;
    this.desk = desk;
    this.screens = new Screens(() => this.#present(), signal);
    stage.element.addEventListener("drawn", () => this.#present());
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
      const reply = await desk.askForView().catch((error) => {
        if (error instanceof PythonUnavailable) return { view: undefined, error: undefined };
        throw error;
      });
      desk.stage.notice("players", reply.error ?? null);
      if (reply.view) this.#shown = { grounds, view: reply.view };
    }
    // An older view may show someone who has since been hidden, so only one that is known to be current goes out.
    const view = grounds && grounds === this.#shown.grounds && grounds === desk.viewGrounds ? this.#shown.view : "";
    screens.show(view);
    if (view) send(view);
  }

  #draw() {
    const { stage } = this.desk;
    drawChip(stage.element, { onScreen: this.screens.areWatching, backstage: stage.session?.data.backstage });
    drawPane(stage.element);
  }
}
