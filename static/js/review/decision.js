/** The verdict on whichever move the replay shows. */

import { unreadable } from "./advice.js";
import { showVerdict } from "./verdict.js";

export class Decision {
  /** @type {Map<number, string>} */
  #known = new Map();
  #fetching = false;
  /** Whether any move has been asked for. */
  started = false;

  /**
   * @param {HTMLElement} element
   * @param {string} url The review's.
   * @param {import("../replay/replay.js").Replay} replay
   */
  constructor(element, url, replay) {
    this.element = element;
    this.url = url;
    this.replay = replay;
  }

  /** One request at a time, however fast the replay is stepped through. */
  async show() {
    const { element, replay } = this;
    const { seq } = replay;
    const markup = this.#known.get(seq);
    this.started = true;
    this.#numberForMover();
    element.ariaBusy = `${markup === undefined}`;
    if (markup !== undefined) return showVerdict(element, markup, replay.showArrows);
    if (this.#fetching) return;
    this.#fetching = true;
    const response = await this.#fetch(seq);
    this.#fetching = false;
    if (response?.ok || seq !== replay.seq) return void this.show();
    element.ariaBusy = "false";
    element.replaceChildren(unreadable(response));
  }

  /** More has been graded. */
  refresh() {
    this.#known.clear();
    if (this.started && !this.element.querySelector(".verdict")) this.show();
  }

  /** Verdicts name the points as the mover counts them, so the board does too. */
  #numberForMover() {
    const { board } = this.replay;
    const mover = board.scene.dice?.seat ?? board.scene.seat;
    board.set({ numbering: mover === board.scene.seat ? "bottom" : "top" });
  }

  /** @param {number} seq */
  async #fetch(seq) {
    try {
      const response = await fetch(`${this.url}${seq}/`);
      if (response.ok) this.#known.set(seq, await response.text());
      return response;
    } catch {
      return null;
    }
  }
}
