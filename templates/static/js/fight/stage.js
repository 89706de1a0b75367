/** The part of a page that Python draws: its taps and forms, its notices, and a copy to show before Python is up. */

import { step } from "../calculator/form.js";
import { addLayer } from "../layers.js";
import { morph } from "../morph.js";
import { element, find, findAll, toast, within } from "../page.js";
import { retry, watch } from "../python.js";
import { followForm } from "../sheet/form.js";
import { notes } from "../store.js";
import { listenToKeys } from "./shortcuts.js";

/** @typedef {import("./session.js").Session} Session */

/** How many records keep a copy of their screen. */
const MOST_COPIES = 6;
/** The copy is stored once the screen itself has been painted. */
const COPY_AFTER_MS = 80;
const OPENING = '<p class="prompt">Opening…</p>';
/** A pane is open when there is a button to close it. */
const CLOSER = `[data-tap='["show", ""]']`;
const ROW = /<li id="(row-[^"]+)".*?<\/li>/gs;

export class Stage {
  /** @type {Session | null} */
  session = null;
  /** What Python last drew, without anything typed since. */
  #html = "";
  /** @type {(() => void) | null} */
  #removeLayer = null;
  #uncopied = false;
  #copying = 0;

  /**
   * @param {HTMLElement} main
   * @param {AbortSignal} signal
   */
  constructor(main, signal) {
    this.main = main;
    this.element = find(main, "[data-stage]");
    this.blank = this.element.innerHTML;
    this.element.addEventListener("click", (event) => this.#clicked(event));
    this.element.addEventListener("submit", (event) => this.#submitted(event));
    this.element.addEventListener("input", (event) => this.#typed(event));
    this.#watchPython(signal);
    listenToKeys(this, signal);
    signal.addEventListener("abort", () => this.#close());
    addEventListener("pagehide", () => this.#copy(), { signal });
  }

  /** Shows a session as it last looked, and asks Python for the present. @param {Session} session */
  open(session) {
    const same = this.session?.record.id === session.record.id;
    this.#close();
    this.session = session;
    const copy = notes.get(`screen-${session.record.id}`);
    if (!session.record.exists && !session.log.length && !session.data.screen) this.#put(this.blank);
    else if (!same && typeof copy === "string") this.#put(copy);
    else if (!same) this.#put(session.data.screen || session.log.length ? OPENING : this.blank);
    this.element.setAttribute("aria-busy", "true");
    session.refresh();
  }

  /** @param {import("./session.js").Tap} tap @param {HTMLElement | null} button the one that was pressed */
  send(tap, button = null) {
    button?.classList.add("sent");
    this.element.setAttribute("aria-busy", "true");
    this.session?.tap(tap);
  }

  /** Shows nothing, and takes no taps. */
  clear() {
    this.#close();
    this.session = null;
    this.element.replaceChildren();
    this.#html = "";
    this.#followPane();
    this.element.setAttribute("aria-busy", "false");
  }

  /** Keeps up with what other tabs save. @param {import("../store.js").Shelf} shelf @param {AbortSignal} signal */
  follow(shelf, signal) {
    const catchUp = () => this.session?.catchUp();
    shelf.watch(catchUp, signal);
    // A tab that was asleep has heard nothing.
    document.addEventListener("visibilitychange", catchUp, { signal });
  }

  /** @param {{html: string, say?: string, refused?: string, field?: string, errors?: Record<string, string>}} reply */
  draw({ html, say, refused, field, errors }) {
    const focused = this.element.contains(document.activeElement);
    this.#yieldTo(html);
    this.#put(html);
    this.element.setAttribute("aria-busy", String(Boolean(this.session?.data.pending.length)));
    // The button that was pressed may have gone, and keyboards must not be sent back to the top of the page.
    if (focused && !this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    if (say) find(this.main, "[data-say]").textContent = say;
    if (refused) this.#refuse(errors && Object.keys(errors).length ? errors : { [field ?? ""]: refused });
    this.#uncopied = true;
    clearTimeout(this.#copying);
    this.#copying = setTimeout(() => this.#copy(), COPY_AFTER_MS);
  }

  /**
   * A notice that stays until it is dealt with. Each `kind` has one at most.
   * @param {string} kind
   * @param {string | null} message null takes it down
   * @param {Record<string, () => void>} actions by label
   */
  notice(kind, message, actions = {}) {
    const notices = find(this.main, "[data-notices]");
    const old = notices.querySelector(`[data-kind="${kind}"]`);
    if (old?.firstChild?.textContent === message) return;
    old?.remove();
    if (!message) return;
    const box = element("div", { class: "notice", "data-kind": kind }, element("p", {}, message));
    for (const [label, run] of Object.entries(actions)) {
      box.appendChild(element("button", { type: "button" }, label)).addEventListener("click", run);
    }
    notices.append(box);
  }

  #copy() {
    if (this.#uncopied && this.session?.record.exists) keepCopy(this.session.record.id, this.#html);
    this.#uncopied = false;
  }

  #close() {
    this.#copy();
    if (this.session) this.session.closed = true;
  }

  /** What was typed in a field gives way when Python draws a new value there, or drops the field. @param {string} html */
  #yieldTo(html) {
    const typed = this.session?.data.typed ?? {};
    if (!Object.keys(typed).length) return;
    const [was, now] = [this.#html, html].map((each) => valuesOf(new DOMParser().parseFromString(each, "text/html")));
    const changed = Object.keys(typed).filter((name) => name in was && was[name] !== now[name]);
    for (const name of changed) {
      // Morphing leaves the focused field alone, so the new value goes in as if it had been typed.
      if (name in now) typed[name] = now[name];
      else delete typed[name];
    }
    if (changed.length) this.session?.save();
  }

  /** Has the browser's Back close the open pane. */
  #followPane() {
    if (!this.element.querySelector(CLOSER)) {
      this.#removeLayer?.();
      this.#removeLayer = null;
    } else if (!this.session?.data.pending.length) {
      this.#removeLayer ??= addLayer(() => {
        this.#removeLayer = null;
        this.send(["show", ""]);
      });
    }
  }

  /** @param {string} html */
  #put(html) {
    for (const pressed of findAll(this.element, ".sent")) pressed.classList.remove("sent");
    morph(this.element, withoutSameRows(html, this.#html));
    this.#html = html;
    const typed = this.session?.data.typed ?? {};
    for (const input of inputsIn(this.element)) {
      const value = typed[input.name];
      if (value === undefined) continue;
      if (input.type === "checkbox" || input.type === "radio") input.checked = input.value === value;
      else if (input.value !== value) input.value = value;
    }
    this.#followSheet(Object.keys(typed).length > 0);
    this.#followPane();
    this.element.dispatchEvent(new Event("drawn"));
  }

  /** @param {Record<string, string>} errors by field */
  #refuse(errors) {
    // The first goes last, to end up with the focus.
    for (const [field, message] of Object.entries(errors).reverse()) {
      const box = findAll(this.element, "[data-field]").find((each) => each.dataset.field === field);
      if (!box) {
        toast(message);
        continue;
      }
      find(box, ".error").textContent = message;
      box.closest("details")?.setAttribute("open", "");
      const input = find(box, "input, select");
      input.setAttribute("aria-invalid", "true");
      input.focus();
    }
  }

  /** @param {boolean} edited */
  #followSheet(edited) {
    /** @type {HTMLElement | null} */
    const sheet = this.element.querySelector("[data-sheet]");
    if (sheet) followForm(sheet, valuesOf(sheet), edited);
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    step(event, Number(within(event, "[data-step]")?.dataset.step));
    const button = within(event, "[data-tap]");
    if (button) this.send(JSON.parse(button.dataset.tap ?? ""), button);
  }

  /** @param {SubmitEvent} event */
  #submitted(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    // A second press before the first is answered would add everyone twice.
    if (form.querySelector(".sent")) return;
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const name = event.submitter?.dataset.submit ?? form.dataset.submit ?? "";
    const values = valuesOf(form);
    // The session forgets typed text once a tap has carried it, so the two must agree.
    if (this.session) Object.assign(this.session.data.typed, values);
    this.send([name, values], event.submitter);
  }

  /** @param {Event} event */
  #typed(event) {
    const form = within(event, "form");
    if (!form || !this.session) return;
    this.session.data.typed = { ...this.session.data.typed, ...valuesOf(form) };
    this.session.save();
    this.#followSheet(true);
  }

  /** @param {AbortSignal} signal */
  #watchPython(signal) {
    const status = find(this.main, "[data-status]");
    const again = () => {
      retry();
      this.session?.refresh();
    };
    watch((python) => {
      this.main.dataset.python = python.state;
      status.hidden = python.state !== "loading";
      /** @type {HTMLProgressElement} */ (find(status, "progress")).value = python.progress;
      const failure = python.state === "failed" ? `${python.message} Your taps are kept.` : null;
      this.notice("python", failure, { "Try again": again });
    }, signal);
  }
}

/** Parsing a crowd's rows takes most of a tap, so those on the screen already are only named. @param {string} html @param {string} shown */
function withoutSameRows(html, shown) {
  const same = new Set(shown.match(ROW));
  return html.replace(ROW, (row, id) => (same.has(row) ? `<li id="${id}" data-same></li>` : row));
}

/** @param {ParentNode} parent @returns {HTMLInputElement[]} */
function inputsIn(parent) {
  return findAll(parent, "input[name], select[name]");
}

/** @param {ParentNode} form */
function valuesOf(form) {
  const given = inputsIn(form).filter((input) => input.type !== "radio" || input.checked);
  return Object.fromEntries(
    given.map((input) => [input.name, input.type === "checkbox" && !input.checked ? "no" : input.value]),
  );
}

/** @param {string} id @param {string} html */
function keepCopy(id, html) {
  const listed = notes.get("screens");
  const kept = Array.isArray(listed) ? listed : [];
  if (kept[0] !== id) {
    const ids = [id, ...kept.filter((other) => other !== id)];
    for (const old of ids.splice(MOST_COPIES)) dropCopy(old);
    notes.set("screens", ids);
  }
  notes.set(`screen-${id}`, html);
}

/** @param {string} id */
export function dropCopy(id) {
  notes.set(`screen-${id}`, null);
}
