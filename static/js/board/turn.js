/** One player's turn on a board, by tap, drag or keyboard. Steps stay local until confirmed. */

import { fill, gettext } from "../i18n.js";
import { stepPause } from "./board.js";
import { attempt, origins, reach } from "./graph.js";
import { placeAt } from "./locate.js";
import { NOWHERE, OFF, after, ownNumber, parse } from "./position.js";
import { faces } from "./scene.js";
import { announce, describeSteps, reason } from "./speech.js";
import { put } from "./svg.js";

/** @typedef {import("./graph.js").Move} Move */
/** @typedef {import("./graph.js").Refusal} Refusal */
/** @typedef {import("./position.js").Place} Place */

/**
 * @typedef {object} TurnOptions
 * @property {number} seat
 * @property {number[]} dice
 * @property {import("./graph.js").Graph} graph
 * @property {(turn: Turn) => void} [onChange]
 * @property {(sentence: string, code: string) => void} [onRefuse]
 * @property {() => void} [onConfirm] The dice were tapped, or Enter pressed, with the turn complete.
 */

export class Turn {
  /** While set, taps and keys are ignored. */
  paused = false;
  /** @type {Move[]} */
  #moves = [];
  #stopped = false;
  #following = false;
  #board;
  #options;
  #start;
  #dice;
  #unlisten;

  /**
   * @param {import("./board.js").Board} board It shows the position to play from.
   * @param {TurnOptions} options
   */
  constructor(board, options) {
    this.#board = board;
    this.#options = options;
    this.#start = board.scene;
    this.#dice = faces({ seat: options.seat, values: options.dice }).toSorted((a, b) => b - a);
    this.#unlisten = board.on("tap", (tap) => this.#tap(tap));
    board.svg.addEventListener("keydown", this.#key);
    board.hand = { holds: (place) => this.#holds(place), grab: (place) => this.#grab(place) };
    board.set(this.#marks());
  }

  get steps() {
    return this.#moves.map((move) => move.step);
  }

  get complete() {
    return origins(this.#node).length === 0;
  }

  undo() {
    if (this.#listening && this.#moves.length > 0) this.#rewind(this.#moves.length - 1);
  }

  reset() {
    if (!this.#stopped && this.#moves.length > 0) this.#rewind(0);
  }

  /** Let a tap play the other die. */
  swap() {
    if (!this.#listening || new Set(this.#unused).size < 2) return;
    this.#dice.reverse();
    this.#board.set(this.#marks());
    announce(fill(gettext("The %(die)s plays first."), { die: this.#dice[0] }));
  }

  /**
   * Make a whole play from the start of the turn, one step at a time.
   * @param {import("./position.js").Step[]} steps
   */
  async follow(steps) {
    this.reset();
    this.#following = true;
    for (const [origin, target] of steps) {
      if (!this.#stopped) this.#go(origin, target);
      await stepPause();
    }
    this.#following = false;
  }

  /** Leave the board as it stands and listen no more. */
  stop() {
    if (this.#stopped) return;
    this.#stopped = true;
    this.#unlisten();
    this.#board.svg.removeEventListener("keydown", this.#key);
    this.#board.hand = null;
    this.#board.set({ movable: null, targets: null });
  }

  get #listening() {
    return !this.#stopped && !this.#following && !this.paused;
  }

  get #index() {
    return this.#moves.at(-1)?.node ?? 0;
  }

  get #node() {
    return this.#options.graph.nodes[this.#index];
  }

  get #used() {
    return this.#dice.map((die, index) => {
      const played = this.#moves.filter((move) => move.die === die).length;
      return index - this.#dice.indexOf(die) < played;
    });
  }

  get #unused() {
    const used = this.#used;
    return this.#dice.filter((_, index) => !used[index]);
  }

  #marks() {
    const { seat } = this.#options;
    const points = origins(this.#node);
    return {
      dice: {
        seat,
        values: [...this.#dice],
        used: this.#used.map((used) => used || points.length === 0),
      },
      movable: { seat, points },
      targets: null,
    };
  }

  /** @param {Place} place */
  #number(place) {
    return ownNumber(place, this.#board.scene.seat, this.#options.seat);
  }

  /** @param {import("./board.js").Tap} tap */
  #tap(tap) {
    if (!this.#listening) return;
    if (this.complete) {
      if (tap.kind === "dice" || tap.byKey) this.#options.onConfirm?.();
    } else if (tap.kind === "dice") this.swap();
    else if (tap.kind === "point" || tap.kind === "bar")
      this.#move(this.#number(tap), this.#unused);
  }

  /** @param {KeyboardEvent} event */
  #key = (event) => {
    if (!this.#listening || event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
    const key = event.key.toLowerCase();
    if (key === "s") this.swap();
    else if (key === "u" || key === "backspace") this.undo();
    else if (this.#unused.includes(Number(key))) {
      this.#move(this.#number(this.#board.focused), [Number(key)]);
    } else if (/^[1-6]$/.test(key)) this.#refuse([{ code: "no_such_die" }]);
    else return;
    event.preventDefault();
  };

  /**
   * Move a checker by the first of these dice that can.
   * @param {number} origin
   * @param {number[]} dice
   */
  #move(origin, dice) {
    const outcomes = dice.map((die) => attempt(this.#node, origin, die));
    const move = outcomes.find((outcome) => "step" in outcome);
    if (move) this.#make([move]);
    else this.#refuse(outcomes.filter((outcome) => "code" in outcome));
  }

  /**
   * Take a checker to a place, by as many dice as that needs.
   * @param {number} origin
   * @param {number} target
   */
  #go(origin, target) {
    const way = this.#reach(origin).get(target) ?? { code: "no_such_die" };
    if (Array.isArray(way)) return this.#make(way);
    this.#board.set(this.#marks());
    this.#refuse([way]);
  }

  /** @param {number} origin */
  #reach(origin) {
    return reach(this.#options.graph, this.#index, origin, this.#unused);
  }

  /** @param {Place} place */
  #holds(place) {
    const origin = this.#number(place);
    const mine = parse(this.#board.scene.position)[this.#options.seat];
    return this.#listening && !this.complete && origin > OFF && mine[origin] > 0;
  }

  /**
   * @param {Place} place
   * @returns {import("./pointer.js").Drag | null}
   */
  #grab(place) {
    const [board, { seat }, origin] = [this.#board, this.#options, this.#number(place)];
    const checker = this.#holds(place) && board.checkers.lift(seat, origin);
    if (!checker) return null;
    const open = [...this.#reach(origin)].filter(([, way]) => Array.isArray(way));
    board.set({ movable: null, targets: { seat, points: open.map(([target]) => target) } });
    checker.classList.add("is-lifted");
    const began = performance.now();
    return {
      move: (spot) => this.#listening && put(checker, spot),
      end: (spot) => {
        checker.classList.remove("is-lifted");
        if (!this.#listening) return;
        const landing = spot && placeAt(board.layout, spot);
        const target = landing ? this.#number(landing) : NOWHERE;
        if (target !== origin && target !== NOWHERE) return this.#go(origin, target);
        board.set(this.#marks());
        // A quick slip within the column was meant as a tap.
        if (target === origin && performance.now() - began < 200) this.#move(origin, this.#unused);
      },
    };
  }

  /** @param {Move[]} moves */
  #make(moves) {
    const { seat } = this.#options;
    const steps = moves.map((move) => move.step);
    const said = describeSteps(this.#board.scene.position, seat, steps);
    for (const move of moves) {
      this.#moves.push(move);
      this.#board.step(seat, move.step, { ...this.#marks(), lastPlay: null });
    }
    const sentence = this.complete
      ? gettext("Moved %(steps)s. The turn is complete.")
      : gettext("Moved %(steps)s. Left to play: %(dice)s.");
    announce(fill(sentence, { steps: said, dice: this.#unused.join(", ") }));
    this.#changed();
  }

  /** @param {number} kept */
  #rewind(kept) {
    this.#moves.length = kept;
    const position = after(this.#start.position, this.#options.seat, this.steps);
    const lastPlay = kept === 0 ? this.#start.lastPlay : null;
    this.#board.set({ ...this.#marks(), position, lastPlay });
    announce(fill(gettext("Undone. Left to play: %(dice)s."), { dice: this.#unused.join(", ") }));
    this.#changed();
  }

  #changed() {
    if (document.activeElement?.matches(".board-place:focus-visible")) this.#board.focus();
    this.#options.onChange?.(this);
  }

  /** @param {Refusal[]} refusals */
  #refuse(refusals) {
    const sentences = new Set(refusals.map(({ code, point }) => reason(code, point)));
    const sentence = [...sentences].join(" ");
    announce(sentence);
    this.#options.onRefuse?.(sentence, refusals[0].code);
  }
}
