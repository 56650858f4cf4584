/** The cube and resignations: questions that are asked on the board, away from Roll. */

import { announce, reason } from "../board/speech.js";
import { fill, gettext, pgettext } from "../i18n.js";
import { enable, focusIsAtPlay, onPress, part, write } from "./page.js";
import { points, winName } from "./wording.js";

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {[label: string, decision: string]} yes
 * @property {[label: string, decision: string | null]} no
 */

/** Milliseconds in which a tap is taken to have been meant for something else. */
const GUARD = 500;

export class Offers {
  /** @type {Question | null} */
  #question = null;
  /** @type {number | null} The `seq` at which the player reached for the cube. */
  #doubling = null;
  #guard = 0;
  #buttons = [part("offer-yes"), part("offer-no")];
  #match;
  #actions;

  /**
   * @param {import("./model.js").Match} match
   * @param {import("../board/board.js").Board} board
   * @param {import("./actions.js").Actions} actions
   */
  constructor(match, board, actions) {
    this.#match = match;
    this.#actions = actions;
    const [yes, no] = this.#buttons;
    onPress(yes, () => this.#answer(this.#question?.yes[1]));
    onPress(no, () => this.#answer(this.#question?.no[1]));
    board.on("tap", ({ kind }) => {
      if (kind !== "cube") return;
      if (match.shown.phase === "doubled" && this.#question) yes.click();
      else this.double();
    });
    for (const cube of document.querySelectorAll(".seat-cube")) onPress(cube, () => this.double());
    part("offer").addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.#answer(null);
    });
    match.watch(() => this.#render());
  }

  /** Ask whether to double, or say why that is not allowed. */
  double() {
    const match = this.#match;
    if (match.you === null) return;
    const obstacle = match.live.options.cube[match.you];
    if (obstacle) return this.#actions.refuse(reason(obstacle));
    this.#doubling = match.live.seq;
    match.changed();
  }

  /** @param {string | null | undefined} decision */
  #answer(decision) {
    this.#doubling = null;
    if (decision) this.#actions.decide({ type: decision });
    this.#match.changed();
  }

  /** @returns {Question | null} */
  #ask() {
    const match = this.#match;
    const { phase, cube, resignation } = match.shown;
    if (!match.asked || this.#actions.consulting) return null;
    const values = { value: cube.value * 2, points: points(cube.value) };
    if (phase === "doubled") {
      return {
        text: fill(gettext("Doubled to %(value)s. Dropping costs %(points)s."), values),
        yes: [pgettext("button", "Take"), "take"],
        no: [pgettext("button", "Drop"), "drop"],
      };
    }
    if (phase === "resigning" && resignation) {
      const offer = {
        ...values,
        win: winName(resignation),
        points: points(resignation * cube.value),
      };
      return {
        text: fill(gettext("Resignation offered: %(win)s, %(points)s."), offer),
        yes: [pgettext("button", "Accept"), "accept"],
        no: [pgettext("button", "Play on"), "reject"],
      };
    }
    if (this.#doubling !== match.live.seq) return null;
    return {
      text: fill(gettext("Double the game's value to %(value)s?"), values),
      yes: [pgettext("button", "Double"), "double"],
      no: [pgettext("button", "Cancel"), null],
    };
  }

  #render() {
    const question = this.#ask();
    if (question?.text === this.#question?.text) return;
    this.#question = question;
    part("offer").hidden = !question;
    clearTimeout(this.#guard);
    for (const button of this.#buttons) enable(button, false);
    if (!question) return;
    this.#guard = setTimeout(() => this.#buttons.forEach((button) => enable(button, true)), GUARD);
    write(part("offer-text"), question.text);
    write(this.#buttons[0], question.yes[0]);
    write(this.#buttons[1], question.no[0]);
    // The question takes the focus, never an answer, so that a stray Enter decides nothing.
    if (focusIsAtPlay()) part("offer-text").focus();
    else announce(question.text);
  }
}
