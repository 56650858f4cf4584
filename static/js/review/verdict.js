/** A verdict that the server has worded, tied to the arrows on a board. */

import "./save.js";
import { fromServer } from "./advice.js";

/** @typedef {import("../board/scene.js").Play[]} Arrows */

/**
 * Show it, with its own arrows or those of whichever listed play is picked.
 * @param {HTMLElement} container
 * @param {string} markup
 * @param {(arrows: Arrows | null) => void} draw
 */
export function showVerdict(container, markup, draw) {
  container.replaceChildren(...fromServer(markup));
  tieArrows(container, draw);
}

/**
 * The same, for a verdict that is already on the page.
 * @param {HTMLElement} container
 * @param {(arrows: Arrows | null) => void} draw
 */
export function tieArrows(container, draw) {
  const own = container.querySelector("[data-shows]")?.getAttribute("data-shows");
  const buttons = [...container.querySelectorAll("[data-arrows]")];

  /** @param {Element | null} picked */
  function pick(picked) {
    for (const button of buttons) button.ariaPressed = `${button === picked}`;
    draw(JSON.parse(picked?.getAttribute("data-arrows") ?? own ?? "null"));
  }

  for (const button of buttons) {
    const toggle = () => pick(button.ariaPressed === "true" ? null : button);
    button.closest("tr")?.addEventListener("click", toggle);
  }
  pick(null);
}
