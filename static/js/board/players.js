/** The line for each player beside the board of the replay or of the analysis. */

import { find } from "../dom.js";
import { pips } from "./position.js";

/**
 * @param {import("./scene.js").Scene} scene
 * @param {{names: string[], score: (number | string)[], acting: number | null}} about
 */
export function showPlayers({ seat: bottom, position }, { names, score, acting }) {
  for (const [place, seat] of Object.entries({ bottom, top: 1 - bottom })) {
    const line = find(`#player-${place}`, HTMLElement);
    line.dataset.seat = `${seat}`;
    line.classList.toggle("is-acting", acting === seat);
    find(".bench-name", HTMLElement, line).textContent = names[seat];
    find(".bench-pips", HTMLElement, line).textContent = `${pips(position, seat)}`;
    find(".bench-score b", HTMLElement, line).textContent = `${score[seat]}`;
  }
}
