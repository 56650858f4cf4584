/** A button with `data-copies="id"` copies that field, and says so. */

import { announce } from "./board/speech.js";
import { copyField } from "./copying.js";
import { find } from "./dom.js";
import { gettext } from "./i18n.js";

const COPIED_FOR = 1500;

for (const button of document.querySelectorAll("button")) {
  const { copies } = button.dataset;
  if (copies) attachCopying(button, find(`#${copies}`, HTMLInputElement));
}

/**
 * @param {HTMLButtonElement} button
 * @param {HTMLInputElement} source
 */
export function attachCopying(button, source) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    if (!(await copyField(source))) return;
    button.focus();
    button.textContent = gettext("Copied");
    announce(gettext("Copied"));
    setTimeout(() => (button.textContent = label), COPIED_FOR);
  });
}
