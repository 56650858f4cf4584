/** Rolling and moving: the turn on the board, and the two buttons beside it. */

import { announce, reason } from "../board/speech.js";
import { Turn } from "../board/turn.js";
import { afterFrame } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { offerNextMatch } from "./days.js";
import { enable, onPress, part, write } from "./page.js";
import { settings } from "./settings.js";

/** The rolls of a match's first game that come with a word on how to move. */
const FIRST_ROLLS = 2;
/** Milliseconds to see a roll before its only play makes itself. */
const FORCED_PAUSE = 500;

export class Controls {
  /** @type {Turn | null} */
  turn = null;
  #primary = part("primary");
  #secondary = part("secondary");
  #match;
  #board;
  #actions;

  /**
   * @param {import("./model.js").Match} match
   * @param {import("../board/board.js").Board} board
   * @param {import("./actions.js").Actions} actions
   * @param {() => void} double
   */
  constructor(match, board, actions, double) {
    this.#match = match;
    this.#board = board;
    this.#actions = actions;
    onPress(this.#primary, () => this.proceed());
    onPress(this.#secondary, () => (this.turn ? this.turn.undo() : double()));
    board.on("tap", (tap) => this.#tap(tap));
    match.watch(() => {
      this.#holdTurn();
      this.#label();
    });
  }

  /** Roll, or confirm a complete turn. Nothing else is ever decided this way. */
  async proceed() {
    const { turn } = this;
    if (this.#mayRoll) this.#actions.decide({ type: "roll" });
    if (!turn?.complete || turn.paused) return;
    turn.paused = true;
    const stands = await this.#actions.decide({ type: "play", steps: turn.steps });
    turn.paused = false;
    if (!stands) turn.reset();
    this.#match.changed();
  }

  get #mayRoll() {
    return this.#match.asked && this.#match.shown.phase === "roll";
  }

  /** @param {import("../board/board.js").Tap} tap */
  #tap({ kind, byKey }) {
    const match = this.#match;
    if (this.turn || kind === "cube" || match.you === null) return;
    if (this.#mayRoll) {
      if (kind === "dice" || byKey) this.proceed();
      else this.#actions.refuse(gettext("Roll the dice first."));
    } else if (kind === "point" && match.settled && match.live.options.awaited === 1 - match.you) {
      this.#actions.refuse(reason("not_your_turn"));
    }
  }

  #holdTurn() {
    const match = this.#match;
    const { graph } = match.live.options;
    const { dice, position } = match.shown;
    if (!match.asked || !graph || !dice) {
      this.turn?.stop();
      this.turn = null;
    } else if (!this.turn) {
      const seat = match.you ?? match.near;
      // A refusal names points as the mover counts them.
      this.#board.set({ position, numbering: seat === match.near ? "bottom" : "top" });
      this.turn = new Turn(this.#board, {
        seat,
        dice,
        graph,
        onChange: () => this.#stepped(),
        onRefuse: (sentence) => match.warn(sentence),
        onConfirm: () => this.proceed(),
      });
      if (match.shown.game === 1 && match.shown.rolls <= FIRST_ROLLS) {
        match.note = gettext("Tap or drag a marked checker.");
      }
      if (graph.forced && settings.auto_forced) this.#playForced(this.turn, graph.forced);
    }
  }

  #stepped() {
    const match = this.#match;
    match.dropWarning();
    this.#label();
    afterFrame(() => match.changed());
  }

  /**
   * @param {Turn} turn
   * @param {import("../board/position.js").Step[]} steps
   */
  async #playForced(turn, steps) {
    const sentence = gettext("Only one play is possible.");
    announce(sentence);
    this.#match.note = sentence;
    turn.paused = true;
    if (!document.hidden) await new Promise((resolve) => setTimeout(resolve, FORCED_PAUSE));
    await turn.follow(steps);
    turn.paused = false;
    if (this.turn === turn) this.proceed();
  }

  #label() {
    const { turn } = this;
    const { phase, turn: seat } = this.#match.shown;
    const moving = phase === "move" && seat === this.#match.you;
    const free = !this.#actions.consulting && !turn?.paused;
    const hasCube = this.#match.shown.cube_in_play;
    const [roll, double] = [pgettext("button", "Roll"), pgettext("button", "Double")];
    const [confirm, undo] = [pgettext("button", "Confirm"), pgettext("button", "Undo")];
    write(this.#primary, moving || !hasCube ? confirm : roll);
    write(this.#secondary, moving || !hasCube ? undo : double);
    enable(this.#primary, free && (this.#mayRoll || Boolean(turn?.complete)));
    enable(this.#secondary, free && (this.#mayRoll || Boolean(turn?.steps.length)));
    const mayLeave = offerNextMatch(this.#match);
    part("actions").hidden = this.#match.you === null || mayLeave;
    part("watching").hidden = this.#match.you !== null;
  }
}
