/** Runs any calculator's page: the form's text goes to Python, and the HTML that comes back is shown. */

import { readAddress, writeAddress } from "../calculator/address.js";
import { Bout } from "../calculator/bout.js";
import { Figures } from "../calculator/figures.js";
import { Form } from "../calculator/form.js";
import { MyCharacter } from "../calculator/my-character.js";
import { Result } from "../calculator/result.js";
import { BestiaryUnavailable, Slots } from "../calculator/slots.js";
import { Starts } from "../calculator/starts.js";
import { same, textOf } from "../calculator/values.js";
import { setTableOptions } from "../options.js";
import { find, ROOT, toast, within } from "../page.js";
import { prefer } from "../preferences.js";
import { ask, start } from "../python.js";

/** @typedef {import("../calculator/form.js").Values} Values */

// An answer that comes in slices shows its progress only after this long, so a quick one doesn't flicker.
const QUIET_MS = 200;
const RECORD_WITHIN_MS = 80;

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {() => Values} usual what this reader has in a fresh form, in place of the example's
 */
export function mount(main, signal, usual = () => ({})) {
  start();
  return new CalculatorPage(find(main, "[data-calculator]"), signal, usual);
}

class CalculatorPage {
  /** Counts changes, so that an answer to older inputs is never shown. */
  #version = 0;
  #changedAt = 0;
  /** @type {number | undefined} */
  #recording;
  #asking = false;
  #roll = false;
  /** Whether the action was just picked with a tap. If it needs no dice, that tap has played it. */
  #picked = false;
  #path = location.pathname;

  /**
   * @param {HTMLElement} page
   * @param {AbortSignal} signal
   * @param {() => Values} usual
   */
  constructor(page, signal, usual) {
    this.page = page;
    this.signal = signal;
    this.name = page.dataset.calculator ?? "";
    this.form = new Form(find(page, "form.inputs"));
    this.slots = new Slots(page, this.form, (changes, step) => signal.aborted || this.#recast(changes, step));
    this.mine = new MyCharacter(find(page.parentElement ?? page, "[data-me]"), this.form, this.slots);
    this.starts = new Starts(page, this.form, this.mine, usual);
    /** A calculator with dice keeps bouts. Some of the others keep the figures last typed. */
    this.bout = page.dataset.play ? new Bout(page, this.form, () => this.#redraw(), signal) : null;
    this.keeper = this.bout ?? ("keepsFigures" in page.dataset ? new Figures(this.name, this.form) : null);
    this.result = new Result(page, () => this.#answer(), signal);
    this.#open();
    this.#listen();
  }

  /**
   * Sets fields, and shows the new answer. A result on show counts first, unless it is the roll that is being changed.
   * @param {Record<string, unknown>} changes
   */
  set(changes, sameRoll = false, picked = false) {
    const log = this.bout?.log;
    if (log && (sameRoll || log.areDice(Object.keys(changes)))) {
      picked ||= log.showing || this.#picked;
      log.reopen();
    } else log?.moveOn();
    this.form.set(changes);
    this.#changed({ picked });
  }

  /** Fills the form from what was saved, the address, my character, or the example for the reader's game. */
  #open() {
    const { form, starts, bout, mine } = this;
    const address = readAddress(form.names, form.sums);
    const resumed = this.keeper?.resume(address, mine.character);
    const aside = bout && address.fromMine && !resumed;
    if (aside) {
      starts.fromMine(address.values, bout.ownFigures(mine.character));
      bout.source = "aside";
    } else if (!resumed && address.linked) {
      starts.fromLink(address);
      if (bout) starts.fillTheRest(address.values);
    } else if (!resumed) starts.afresh();
    else if (!address.linked && !address.bout) this.#followMyOptions();
    if (address.linked) form.unfold();
    mine.show();

    const typed = Object.keys(starts.typedEarly).length > 0;
    const example = starts.example();
    if (typed) this.set(starts.typedEarly);
    // A bout that is asked for by name becomes the latest.
    else if (aside || (resumed && (address.bout || !bout))) this.#changed();
    else if (resumed) this.#redraw();
    else if (same(form.values, example.values)) {
      this.result.show(example.html, example.headline);
      // Asking anyway fetches this calculator's code before the first change needs it.
      ask(this.#request()).then(
        (reply) => this.#version || bout?.hear(reply),
        () => {},
      );
    } else this.#answer();
    this.#noteOwnOptions();
    bout?.show();
  }

  #followMyOptions() {
    const mine = this.starts.myOptions();
    if (!this.#optionsAreMine()) this.bout?.log.moveOn();
    this.form.set(mine);
    this.form.dropUnknownPicks();
  }

  /** Brings in other creatures. In a bout that is a step, and can be undone. @param {Values} changes @param {string} [step] */
  #recast(changes, step) {
    if (!step) return this.#answer();
    if (this.bout) this.bout.log.take(step, changes, "cast");
    else this.form.set(changes);
    if (this.bout?.source === "aside") this.bout.source = "own";
    this.#changed();
  }

  #startOver() {
    const values = this.bout?.log.opening();
    if (!values || !this.bout?.beginAnother()) return;
    this.form.restore(values);
    this.#changed();
  }

  #reset() {
    const was = { ...this.form.values };
    if (this.bout && !this.bout.beginAnother()) return;
    this.keeper?.adopt(this.mine.character);
    this.starts.afresh();
    this.#changed();
    if (!this.bout) toast("The form was reset.", { label: "Undo", run: () => this.signal.aborted || this.set(was) });
  }

  #listen() {
    const { form, page, mine, bout } = this;
    form.onEdit((name, was) => {
      if (name === "system") prefer("game", form.values.system);
      if (form.remembered.includes(name)) setTableOptions({ [name]: form.isDefault(name) ? null : form.values[name] });
      const rolling = bout && !bout.log.showing && was.rolls.trim() && name !== "rolls";
      bout?.log.edited(name, was);
      if (rolling) toast("The dice were for the figures that you had before, so enter them again.");
      this.#changed({ typing: true });
    });
    // A stepper must count from where the result on show has left its field.
    const beforeStep = (/** @type {Event} */ event) => {
      const stepping =
        event instanceof KeyboardEvent ? /^Arrow(Up|Down)$/.test(event.key) : within(event, "[data-step]");
      if (stepping && within(event, ".stepper")) bout?.log.carryOn();
    };
    for (const type of ["click", "keydown"]) page.addEventListener(type, beforeStep, { capture: true });
    mine.listen(
      () => this.starts.withMyCharacter(),
      (changes, step) => {
        this.keeper?.adopt(mine.character);
        this.#recast(changes, step);
      },
    );
    page.addEventListener("click", (event) => this.#pressed(event));
    page.addEventListener("keydown", (event) => {
      // Parts of a drawing act as buttons, but get no keyboard handling from the browser.
      if ((event.key === "Enter" || event.key === " ") && within(event, "svg [data-set]")) {
        event.preventDefault();
        this.#pressed(event);
      }
    });
    this.result.element.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement && target.dataset.sets) this.set({ [target.dataset.sets]: target.value });
    });
    this.result.element.addEventListener("submit", (event) => {
      event.preventDefault();
      const entry = /** @type {HTMLFormElement} */ (event.target);
      const text = /** @type {HTMLInputElement} */ (find(entry, "input")).value.trim();
      // A figure that was asked for completes the roll's own figures, so its dice stand.
      if (entry.dataset.figureForm) this.set({ [entry.dataset.figureForm]: text }, true);
      else this.#addDie(text);
      entry.reset();
    });
  }

  /** @param {Event} event */
  #pressed(event) {
    const button = within(event, "button, [data-set]");
    if (!button || (this.result.stale && this.result.element.contains(button))) return;
    const { set, log: text, die } = button.dataset;
    const log = this.bout?.log;
    const changes = Object.fromEntries(Object.entries(JSON.parse(set ?? "{}")).map(([name, to]) => [name, textOf(to)]));
    this.#roll = "roll" in button.dataset;
    if (log && text) {
      if ("concludes" in button.dataset) log.conclude(text, changes);
      else log.take(text, changes, "swaps" in button.dataset ? "swap" : undefined);
      this.#changed();
    } else if (set || this.#roll) {
      this.set(changes, Boolean(button.closest("[data-same-roll]")), Boolean(button.closest("[data-picks]")));
    } else if (die) this.#addDie(die);
    else if (button.matches("[data-undo], [data-redo]")) {
      log?.["undo" in button.dataset ? "undo" : "redo"]();
      this.#changed();
    } else if (button.matches("[data-restart]")) this.#startOver();
    else if (button.matches("[data-reset]")) this.#reset();
    else if (button.matches("[data-own-options] button")) this.set(this.starts.myOptions());
  }

  /** @param {string} face */
  #addDie(face) {
    this.set({ rolls: [this.form.values.rolls.trim(), face].filter(Boolean).join(",") });
  }

  #optionsAreMine() {
    const { form } = this;
    const mine = this.starts.myOptions();
    return form
      .relevant(form.remembered)
      .every((name) => mine[name] === (form.isDefault(name) ? "" : form.values[name]));
  }

  #noteOwnOptions() {
    find(this.page, "[data-own-options]").hidden = this.#optionsAreMine();
  }

  /** The user has changed something. */
  #changed({ typing = false, picked = false } = {}) {
    this.#picked = picked;
    this.#answer();
    this.keeper?.keep();
    this.#noteOwnOptions();
    if (!typing || this.page.dataset.python !== "ready") return this.#record();
    // Changing the address keeps the browser busy for a while, so a prompt answer goes first.
    this.#recording ??= setTimeout(() => this.#record(), RECORD_WITHIN_MS);
  }

  /** The form has been filled from a save. */
  #redraw() {
    this.#picked = false;
    this.#answer();
    this.#noteOwnOptions();
    this.bout?.show();
    this.#record();
  }

  #record() {
    clearTimeout(this.#recording);
    this.#recording = undefined;
    // After Back, this page stays for a moment under the next one's address.
    if (this.signal.aborted || location.pathname !== this.#path) return;
    writeAddress(this.form.essentials(), this.form.remembered.length > 0);
  }

  #request() {
    const play = { roll: this.#roll, picked: this.#picked || Boolean(this.bout?.log.showing) };
    return { to: "calculator", name: this.name, values: this.form.essentials(), root: ROOT.pathname, ...play };
  }

  /** One request at a time: changes made meanwhile are answered together, by the next. */
  async #answer() {
    this.#version++;
    this.slots.show();
    this.mine.show();
    this.#changedAt = performance.now();
    this.result.outdate();
    if (this.#asking) return;
    this.#asking = true;
    try {
      for (let more = true; more && !this.signal.aborted; ) more = await this.#askOnce();
    } catch (error) {
      if (error instanceof BestiaryUnavailable) return this.result.withdraw(error.message);
      this.result.withdraw(this.page.dataset.python === "failed" ? "No answer yet" : "Sorry, that went wrong");
      if (this.page.dataset.python !== "failed") throw error;
    } finally {
      this.#asking = false;
    }
  }

  /** @returns {Promise<boolean>} whether to ask again */
  async #askOnce() {
    const version = this.#version;
    const request = this.#request();
    this.#roll = false;
    const creatures = await this.slots.creatures().catch((error) => {
      if (version === this.#version) throw error;
    });
    if (!creatures) return true;
    const reply = await ask({ ...request, creatures });
    if (version !== this.#version || this.signal.aborted) return true;
    if (reply.more && performance.now() - this.#changedAt < QUIET_MS) return true;
    const rolled = Object.keys(reply.set).length > 0;
    this.mine.learnCode(reply.set);
    if (rolled) this.form.set(reply.set);
    if (rolled) this.#record();
    else if (this.#recording) setTimeout(() => this.#record()); // once the answer is drawn
    this.form.inherit(reply.inherited);
    this.slots.name(reply.names);
    this.form.showErrors(reply.errors);
    if (this.bout) this.bout.hear(reply);
    else if (rolled) this.keeper?.keep();
    // Another tab may have moved the bout on.
    if (version !== this.#version) return true;
    if (this.bout && reply.refused) this.result.interrupt(reply.html, reply.headline);
    else this.result.show(reply.html, reply.headline, reply.more);
    return reply.more;
  }
}
