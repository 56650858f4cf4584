/** A verdict that the server has worded, tied to the arrows on a board. */

import "./save.js";
import "./share.js";
import { fromServer } from "./advice.js";
import { showRollouts } from "./deeper.js";

/** @typedef {import("../board/scene.js").Play[]} Arrows */
/** @typedef {(arrows: Arrows | null, isPicked: boolean) => void} Draw */

/**
 * Show it, with its own arrows or those of whichever listed play is picked.
 * @param {HTMLElement} container
 * @param {string} markup
 * @param {Draw} draw
 */
export function showVerdict(container, markup, draw) {
  container.replaceChildren(...fromServer(markup));
  tieArrows(container, draw);
}

/**
 * The same, for a verdict that is already on the page.
 * @param {HTMLElement} container
 * @param {Draw} draw
 */
export function tieArrows(container, draw) {
  const own = container.querySelector("[data-shows]")?.getAttribute("data-shows");

  /** @param {Element | null} picked */
  function pick(picked) {
    for (const button of container.querySelectorAll("[data-arrows]")) {
      button.ariaPressed = `${button === picked}`;
    }
    draw(JSON.parse(picked?.getAttribute("data-arrows") ?? own ?? "null"), picked !== null);
  }

  // One handler, replaced with each verdict, also serves the rows that a rollout adds later.
  container.onclick = ({ target }) => {
    const row = target instanceof Element ? target.closest("tr") : null;
    const button = row?.querySelector("[data-arrows]");
    if (button) pick(button.ariaPressed === "true" ? null : button);
  };
  showRollouts(container);
  pick(null);
}
