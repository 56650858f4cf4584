/** A button with `data-opens="id"` opens that dialog; a tap outside it closes it. */

import { find } from "./dom.js";

for (const button of document.querySelectorAll("[data-opens]")) {
  const dialog = find(`#${button.getAttribute("data-opens")}`, HTMLDialogElement);
  dialog.setAttribute("closedby", "any");
  button.addEventListener("click", () => dialog.showModal());
}
