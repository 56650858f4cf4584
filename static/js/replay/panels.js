/** The tabs beside the board. On a wide screen the move list is no tab, and is always in view. */

import { find } from "../dom.js";

/** @typedef {"moves" | "verdict" | "summary" | "more"} Name */

/** @type {Name[]} */
const NAMES = ["moves", "verdict", "summary", "more"];
const wide = matchMedia("(min-width: 68rem) and (min-height: 34rem)");

/** @param {Name} name */
const tabOf = (name) => find(`#tabs [aria-controls=panel-${name}]`, HTMLElement);
/** @param {Name} name */
const panelOf = (name) => find(`#panel-${name}`, HTMLElement);

export class Panels {
  /** @type {Name} */
  current = "summary";
  #onShowMoves;

  /** @param {() => void} onShowMoves A hidden list cannot scroll to its move. */
  constructor(onShowMoves) {
    this.#onShowMoves = onShowMoves;
    for (const name of NAMES) tabOf(name).addEventListener("click", () => this.show(name));
    wide.addEventListener("change", () => this.#arrange());
    this.#arrange();
    // Until now a tap on a tab would have been lost.
    find("#tabs", HTMLElement).inert = false;
  }

  /** @param {Name} name */
  show(name) {
    const left = panelOf(this.current);
    const hadFocus = left.contains(document.activeElement);
    this.current = wide.matches && name === "moves" ? "verdict" : name;
    for (const each of NAMES) {
      tabOf(each).ariaExpanded = `${each === this.current}`;
      panelOf(each).hidden = each !== this.current && !(each === "moves" && wide.matches);
    }
    if (hadFocus && left.hidden) tabOf(this.current).focus();
    if (name === "moves") this.#onShowMoves();
  }

  #arrange() {
    tabOf("moves").hidden = wide.matches;
    const place = find(wide.matches ? "#under-the-board" : "#in-the-summary", HTMLElement);
    place.append(find("#review-chart", HTMLElement));
    this.show(this.current);
    this.#onShowMoves();
  }
}
