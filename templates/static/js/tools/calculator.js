/** Runs any calculator's page: the form's text goes to Python, and the HTML that comes back is shown. */

import { readAddress, writeAddress } from "../calculator/address.js";
import { Form } from "../calculator/form.js";
import { History } from "../calculator/history.js";
import { MyCharacter } from "../calculator/my-character.js";
import { Result } from "../calculator/result.js";
import { BestiaryUnavailable, Slots } from "../calculator/slots.js";
import { setTableOptions, tableOptions } from "../options.js";
import { find, findAll, ROOT, within } from "../page.js";
import { currentGame, prefer } from "../preferences.js";
import { ask, start } from "../python.js";

/** @typedef {import("../calculator/form.js").Values} Values */

// An answer that comes in slices shows its progress only after this long, so a quick one doesn't flicker.
const QUIET_MS = 200;
const RECORD_WITHIN_MS = 80;

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  start();
  return new CalculatorPage(find(main, "[data-calculator]"), signal);
}

class CalculatorPage {
  /** Counts changes, so that an answer to older inputs is never shown. */
  #version = 0;
  #changedAt = 0;
  /** @type {number | undefined} */
  #recording;
  #asking = false;
  #roll = false;

  /**
   * @param {HTMLElement} page
   * @param {AbortSignal} signal
   */
  constructor(page, signal) {
    this.page = page;
    this.signal = signal;
    this.name = page.dataset.calculator ?? "";
    this.form = new Form(find(page, "form.inputs"));
    this.slots = new Slots(page, this.form, (changes) => signal.aborted || this.set(changes));
    this.mine = new MyCharacter(find(page.parentElement ?? page, "[data-me]"), this.form, this.slots);
    this.history = new History(this.name, find(page, ".history"), "keepsFigures" in page.dataset);
    this.result = new Result(page, () => this.#answer(), signal);
    this.#open();
    this.#listen();
  }

  /** Sets fields, and shows the new answer. @param {Record<string, unknown>} changes */
  set(changes) {
    this.form.set(changes);
    this.#changed();
  }

  /** Fills the form from the address, what was kept from before, my character, or the example for the reader's game. */
  #open() {
    const { form } = this;
    const examples = findAll(this.page, "template[data-example]").map((template) => ({
      values: /** @type {Values} */ (JSON.parse(template.dataset.example ?? "{}")),
      html: template.innerHTML || this.result.element.innerHTML,
      headline: template.dataset.exampleHeadline ?? "",
    }));
    const typed = Object.entries(form.values).filter(([name, text]) => text !== examples[0].values[name]);
    const exampleFor = (game = "") => examples.find(({ values }) => values.system === game) ?? examples[0];
    const example = exampleFor(currentGame());
    const { character } = this.mine;
    const forMine = () => exampleFor(character?.game).values;
    const address = readAddress(form.names, form.sums);
    const linked = Object.keys(address.values).length > 0;

    form.reset(linked ? address.values : example.values);
    if (!address.hasOptions) form.set({ ...this.#myOptions(), ...address.values });
    const resumed = this.history.resume(linked ? form.essentials() : null, character);
    if (resumed) form.set(linked ? resumed : { ...resumed, ...this.#myOptions() });
    if (resumed && !linked) form.dropUnknownPicks();
    if (character && !linked && !resumed) form.set(this.mine.start(forMine()));
    form.set(Object.fromEntries(typed));
    if (linked) form.unfold();
    this.#noteOwnOptions();
    this.mine.show();
    this.mine.listen(forMine, (changes, step) => this.#restart(changes, step));

    const untouched = form.names.every((name) => form.values[name] === example.values[name]);
    if (untouched) this.result.show(example.html, example.headline);
    else if (typed.length || resumed) this.#changed();
    else this.#answer();
    // Asking anyway fetches this calculator's code before the first change needs it.
    if (untouched) ask(this.#request()).catch(() => {});
  }

  /** In a bout it is a step like any other, and can be undone. @param {Values} changes @param {string} step */
  #restart(changes, step) {
    if (this.history.playing) this.history.add(step, this.form.values);
    this.history.begin(this.mine.character);
    this.set(changes);
  }

  #listen() {
    const { form, page } = this;
    form.onEdit((name) => {
      if (name === "system") prefer("game", form.values.system);
      if (form.remembered.includes(name)) setTableOptions({ [name]: form.isDefault(name) ? null : form.values[name] });
      this.#changed(true);
    });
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
      this.#addDie(String(new FormData(entry).get("face")));
      entry.reset();
    });
  }

  /** @param {Event} event */
  #pressed(event) {
    const button = within(event, "button, [data-set]");
    if (!button || (this.result.stale && this.result.element.contains(button))) return;
    const { set, log, die } = button.dataset;
    if (log) this.history.add(log, this.form.values);
    this.#roll = "roll" in button.dataset;
    if (set || this.#roll) this.set(JSON.parse(set ?? "{}"));
    else if (die) this.#addDie(die);
    else if (button.matches("[data-undo]")) this.set(this.history.undo());
    else if (button.matches("[data-restart]")) this.set({ ...this.history.undo(true), rolls: "" });
    else if (button.matches("[data-own-options] button")) this.set(this.#myOptions());
  }

  /** @param {string} face */
  #addDie(face) {
    this.set({ rolls: [this.form.values.rolls.trim(), face.trim()].filter(Boolean).join(",") });
  }

  /** @returns {Values} */
  #myOptions() {
    const mine = tableOptions();
    return Object.fromEntries(this.form.remembered.map((name) => [name, mine[name] ?? ""]));
  }

  #noteOwnOptions() {
    const { form } = this;
    const mine = this.#myOptions();
    const same = form
      .relevant(form.remembered)
      .every((name) => mine[name] === (form.isDefault(name) ? "" : form.values[name]));
    find(this.page, "[data-own-options]").hidden = same;
  }

  #changed(typing = false) {
    this.#answer();
    this.#noteOwnOptions();
    if (!typing || this.page.dataset.python !== "ready") return this.#record();
    // Changing the address keeps the browser busy for a while, so a prompt answer goes first.
    this.history.keep(this.form.essentials(), this.form.values);
    this.#recording ??= setTimeout(() => this.#record(), RECORD_WITHIN_MS);
  }

  #record() {
    clearTimeout(this.#recording);
    this.#recording = undefined;
    if (this.signal.aborted) return;
    const inputs = this.form.essentials();
    writeAddress(inputs, this.form.remembered.length > 0);
    this.history.keep(inputs, this.form.values);
  }

  #request() {
    return { to: "calculator", name: this.name, values: this.form.essentials(), root: ROOT.pathname, roll: this.#roll };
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
    if (rolled || this.#recording) this.#record();
    this.form.inherit(reply.inherited);
    this.slots.name(reply.names);
    this.form.showErrors(reply.errors);
    this.result.show(reply.html, reply.headline, reply.more);
    return reply.more;
  }
}
