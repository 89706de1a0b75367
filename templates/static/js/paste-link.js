/** On an iPhone a link opens in Safari, which keeps its saves apart from the installed app's. So one can be pasted in. */

import { visit } from "./navigation.js";
import { element, ROOT } from "./page.js";
import { openSheet } from "./sheet.js";

/** A share link carries all that it shares, so one from another copy of the site opens too. */
const SHARED = /\/((?:fight|party|card|table)\/)(?:index\.html)?(?:\?[^#\s]*)?(#(?:share|live)=[\w-]+)/;

export function askForLink() {
  const input = element("input", { id: "pasted-link", inputmode: "url", "aria-describedby": "link-fault" });
  const fault = element("p", { id: "link-fault", class: "warning", role: "alert" });
  const form = element(
    "form",
    { autocomplete: "off", autocapitalize: "off", spellcheck: "false" },
    element("label", { for: input.id }, "A link to a fight, a party, a character or any page of Gripbook"),
    element("div", { class: "actions" }, input, element("button", { class: "primary" }, "Open it")),
    fault,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const address = addressIn(input.value);
    if (address) visit(address);
    else fault.textContent = "That isn't a link to Gripbook. Copy the whole link, and paste it again.";
  });
  openSheet("Paste a link", "paste-link", form);
  input.focus();
}

/** It may come with the rest of a message. @param {string} text */
function addressIn(text) {
  const [, page, code] = text.match(SHARED) ?? [];
  if (code) return page + code;
  const [, rest] = text.split(ROOT.host + ROOT.pathname);
  return rest === undefined ? null : `./${rest.split(/[\s<>"]/)[0]}`;
}
