/** A button with `data-opens="id"` opens that dialog; a tap outside it closes it. */

import { find } from "./dom.js";

for (const button of document.querySelectorAll("[data-opens]")) {
  const dialog = find(`#${button.getAttribute("data-opens")}`, HTMLDialogElement);
  button.addEventListener("click", () => dialog.showModal());
}
for (const dialog of document.querySelectorAll("dialog")) closeOnTapOutside(dialog);

/**
 * Safari lacks `closedby`.
 * @param {HTMLDialogElement} dialog
 */
function closeOnTapOutside(dialog) {
  /** @param {MouseEvent} event */
  function isOnBackdrop({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }

  // Selecting text may end outside, and so may the second half of a double tap on the button.
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => (beganOutside = isOnBackdrop(event)));
  dialog.addEventListener("click", (event) => {
    if (beganOutside && isOnBackdrop(event) && event.detail < 2) dialog.close();
  });
}
