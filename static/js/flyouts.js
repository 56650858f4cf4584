/**
 * A button with `data-flyout` opens and closes the `.flyout` that its `aria-controls` names, which
 * hears of it by a `toggle` event. It stands in for `popover`, which needs iOS 17.
 */

import { find } from "./dom.js";

for (const opener of document.querySelectorAll("button[data-flyout]")) {
  const panel = find(`#${opener.getAttribute("aria-controls")}`, HTMLElement);
  connect(/** @type {HTMLElement} */ (opener), panel);
}

/**
 * @param {HTMLElement} opener
 * @param {HTMLElement} panel
 */
function connect(opener, panel) {
  const isOpen = () => panel.classList.contains("is-open");

  /** @param {boolean} open */
  function set(open) {
    if (open === isOpen()) return;
    const heldFocus = panel.contains(document.activeElement);
    panel.classList.toggle("is-open", open);
    opener.setAttribute("aria-expanded", String(open));
    // The panel need not follow its button in the page, so Tab alone would not lead into it.
    if (open) panel.focus();
    else if (heldFocus) opener.focus();
    panel.dispatchEvent(new Event("toggle"));
  }

  /** @param {Event} event */
  function closeIfOutside(event) {
    const path = event.composedPath();
    if (!path.includes(panel) && !path.includes(opener)) set(false);
  }

  opener.addEventListener("click", () => set(!isOpen()));
  panel.querySelector("[data-closes]")?.addEventListener("click", () => set(false));
  document.addEventListener("pointerdown", closeIfOutside);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && set(false));
  // Not `focusin`: Safari gives a tapped button's focus to an ancestor, which is outside.
  document.addEventListener("keyup", (event) => event.key === "Tab" && closeIfOutside(event));
}
