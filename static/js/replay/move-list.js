/** The game tabs, and the shown game's moves in two columns. */

import { find, html } from "../dom.js";
import { fill, gettext } from "../i18n.js";
import { describe, isAction } from "./moments.js";

/** @typedef {import("./moments.js").Moment} Moment */
/** @typedef {{symbol: string, label: string, tone: string}} Mark */

export class MoveList {
  #box = find("#moves", HTMLElement);
  #tabs = find("#games", HTMLElement);
  #game = 0;
  /** @type {Map<number, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Map<number, Mark | null>} */
  #marks = new Map();

  /**
   * @param {import("./timeline.js").Timeline} timeline
   * @param {string[]} names
   */
  constructor(timeline, names) {
    this.timeline = timeline;
    this.names = names;
    const starts = timeline.moments.filter(({ game }, index, all) => game !== all[index - 1]?.game);
    this.#tabs.append(...starts.map((start) => this.#tab(start, starts.length)));
  }

  /** @param {Moment} moment */
  show(moment) {
    const hadFocus = this.#box.contains(document.activeElement);
    if (moment.game !== this.#game) this.#showGame(moment.game);
    for (const [seq, button] of this.#buttons) {
      button.ariaCurrent = seq === moment.seq ? "step" : null;
      button.tabIndex = seq === moment.seq ? 0 : -1;
    }
    const current = /** @type {HTMLElement} */ (this.#buttons.get(moment.seq));
    if (hadFocus) current.focus({ preventScroll: true });
    centre(this.#box, current);
    centre(this.#tabs, find("[aria-current]", HTMLElement, this.#tabs));
  }

  /**
   * @param {number} seq
   * @param {Mark | null} mark
   */
  mark(seq, mark) {
    const moment = this.timeline.momentOf(seq);
    this.#marks.set(moment.seq, mark);
    this.#buttons.get(moment.seq)?.replaceChildren(...this.#label(moment));
  }

  /** @param {Moment} moment */
  markOf({ illegal, seq }) {
    const label = gettext("Illegal, kept as recorded");
    return illegal ? { symbol: "⚠\ufe0e", label, tone: "error" } : this.#marks.get(seq);
  }

  /**
   * @param {Moment} start
   * @param {number} games
   */
  #tab({ seq, game }, games) {
    const name = fill(gettext("Game %(number)s"), { number: game });
    const attributes = { href: `#m${seq}`, "aria-label": name, "data-game": game };
    const tab = html("a", attributes, game === 1 || games < 4 ? name : `${game}`);
    tab.addEventListener("click", (event) => {
      event.preventDefault();
      this.timeline.goTo(seq);
    });
    return tab;
  }

  /** @param {number} game */
  #showGame(game) {
    this.#game = game;
    this.#buttons.clear();
    const body = find("tbody", HTMLTableSectionElement, this.#box);
    body.replaceChildren();
    let number = 0;
    /** @type {HTMLElement[]} */
    let cells = [];
    for (const moment of this.timeline.moments.filter((moment) => moment.game === game)) {
      const button = this.#button(moment);
      if (!isAction(moment)) {
        body.append(html("tr", { class: "is-joint" }, html("td", { colspan: 3 }, button)));
        continue;
      }
      if (moment.seat === 0 || !cells.length || cells[1].hasChildNodes()) {
        cells = [html("td"), html("td")];
        body.append(html("tr", {}, html("th", { scope: "row" }, `${++number}`), ...cells));
      }
      cells[moment.seat].append(button);
    }
    for (const tab of this.#tabs.querySelectorAll("a")) {
      tab.ariaCurrent = tab.dataset.game === `${game}` ? "true" : null;
    }
  }

  /** @param {Moment} moment */
  #button(moment) {
    const button = html("button", { type: "button" }, ...this.#label(moment));
    button.addEventListener("click", () => this.timeline.goTo(moment.seq));
    this.#buttons.set(moment.seq, button);
    return button;
  }

  /** @param {Moment} moment */
  #label(moment) {
    const mark = this.markOf(moment);
    const text = describe(moment, this.names);
    if (!mark) return [text];
    const { symbol, label, tone } = mark;
    const attributes = { class: `replay-mark ${tone}`, role: "img", "aria-label": label };
    return [`${text}\u00a0`, html("span", { ...attributes, title: label }, symbol)];
  }
}

/**
 * Scroll only this box, where `scrollIntoView` would also move the page.
 * @param {HTMLElement} box
 * @param {HTMLElement} item
 */
function centre(box, item) {
  const [outer, inner] = [box.getBoundingClientRect(), item.getBoundingClientRect()];
  box.scrollBy(
    inner.x + inner.width / 2 - (outer.x + outer.width / 2),
    inner.y + inner.height / 2 - (outer.y + outer.height / 2),
  );
}
