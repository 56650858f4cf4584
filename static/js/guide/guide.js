/** Points out each rule the first time that it comes up, while the match waits. */

import { announce } from "../board/speech.js";
import { readJson } from "../dom.js";
import { load, remove, save } from "../fairness/store.js";
import { focusIsAtPlay, part, write } from "../match/page.js";
import { rulesIn } from "./rules.js";

/** The rules that this browser has been shown. With no such list, the guide is off. */
const KEY = "guide";

/** `?guide` starts it afresh. It then goes on through reloads and rematches. */
export function guideIsWanted() {
  if (!document.getElementById("guide")) return false;
  if (new URLSearchParams(location.search).has("guide")) {
    save(KEY, []);
    history.replaceState(null, "", location.pathname);
  }
  return Array.isArray(load(KEY));
}

export class Guide {
  /** @type {import("./rules.js").Rule[]} The first is the one on show. */
  #waiting = [];
  #release = () => {};
  #notes = readJson("guide-notes");
  #match;
  #board;

  /**
   * @param {import("../match/model.js").Match} match
   * @param {import("../board/board.js").Board} board
   */
  constructor(match, board) {
    this.#match = match;
    this.#board = board;
    part("guide-next").addEventListener("click", () => {
      const [[name]] = this.#waiting.splice(0, 1);
      if (load(KEY)) save(KEY, [...load(KEY), name]);
      this.#show();
    });
    part("guide-off").addEventListener("click", () => {
      remove(KEY);
      this.#waiting = [];
      this.#show();
    });
  }

  /**
   * @param {import("../match/model.js").MatchEvent} event The one that the board now shows.
   * @param {import("../board/position.js").Position} before
   * @returns {Promise<void> | undefined} If there is anything to say: settled once it is read.
   */
  explain(event, before) {
    const { live, near } = this.#match;
    const told = load(KEY);
    const isLatest = JSON.stringify(event.state) === JSON.stringify(live.state);
    const rules = told ? [...rulesIn(event, before, near, isLatest ? live.options : null)] : [];
    this.#waiting = rules.filter(([name]) => !told.includes(name));
    this.#show();
    if (this.#waiting.length === 0) return undefined;
    return new Promise((resolve) => (this.#release = resolve));
  }

  #show() {
    const [name, pointer] = this.#waiting[0] ?? [];
    const card = part("guide");
    if (!name && card.hidden) return;
    if (!name && card.contains(document.activeElement)) this.#board.focus();
    this.#board.set({ path: null, tints: {}, ...pointer });
    card.hidden = !name;
    if (!name) return this.#release();
    card.dataset.rule = name;
    write(part("guide-words"), this.#notes[name]);
    announce(this.#notes[name]);
    if (focusIsAtPlay()) part("guide-next").focus();
  }
}
