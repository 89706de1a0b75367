/** The table options page. */

import { Form } from "../calculator/form.js";
import { setTableOptions, tableOptions, watchTableOptions } from "../options.js";
import { find } from "../page.js";

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 */
export function mount(main, signal) {
  const form = new Form(find(main, "form"), { conditional: false });
  const show = () => form.reset(tableOptions());
  form.onEdit((name) => setTableOptions({ [name]: form.isDefault(name) ? null : form.values[name] }));
  find(main, "[data-defaults]").addEventListener("click", () => {
    setTableOptions(Object.fromEntries(form.names.map((name) => [name, null])));
    show();
  });
  watchTableOptions(show, signal);
  show();
}
