/** Shows the server's events on the board one after another, at a pace that a person can follow. */

import { after } from "../board/position.js";
import { announce } from "../board/speech.js";
import { mayAnimate } from "../board/svg.js";
import { gettext } from "../i18n.js";
import { play as sound } from "./sounds.js";
import { narrate, narratePass, narratePlay } from "./wording.js";

/** @typedef {import("./model.js").MatchEvent} MatchEvent */
/** @typedef {import("./model.js").State} State */

/** Milliseconds for the eye to follow a movement, and to read a sentence. */
const BEAT = 500;
const READING = 1600;
const GAME_CARD = 2500;
/** With more events than this waiting, the board skips its pauses. */
const BACKLOG = 10;

export class Stage {
  /** @type {import("../guide/guide.js").Guide | null} The board waits while it speaks. */
  guide = null;
  /** @type {MatchEvent[]} */
  #queue = [];
  #run = 0;
  #match;
  #board;

  /**
   * @param {import("./model.js").Match} match
   * @param {import("../board/board.js").Board} board
   */
  constructor(match, board) {
    this.#match = match;
    this.#board = board;
  }

  /**
   * Go straight to the present, with the last play marked.
   * @param {number} [back] Or to so many events before it.
   */
  jump(back = 0) {
    const match = this.#match;
    const recent = match.live.recent.slice(0, match.live.recent.length - back);
    const state = back ? recent[recent.length - 1].state : match.live.state;
    this.#run += 1;
    this.#queue = [];
    this.#begin();
    const game = recent.filter((event) => event.state.game === state.game);
    const { seat = null, steps = [] } = game.findLast(({ kind }) => kind === "play") ?? {};
    const lastPlay = seat === null ? null : { seat, steps };
    this.#board.set({ ...this.#scene(state), lastPlay }, { animate: false });
    const news = game.findLast((event) => event.seat !== match.you && narrate(match, event));
    match.shown = state;
    const reading = game.length > 0 && this.guide?.explain(game[game.length - 1], state.position);
    match.settled = back === 0 && !reading;
    match.tell(news && !state.result ? narrate(match, news) : "");
    if (reading) this.#work(reading);
    if (back === 0) return;
    this.#queue = match.live.recent.slice(-back);
    this.#work(this.#pause(READING / 2));
  }

  /** A play that was confirmed before a reload stands on the board as the player left it. */
  showUnanswered() {
    const { sending, shown, settled } = this.#match;
    const play = sending.find(({ type }) => type === "play");
    if (!play || !settled) return;
    this.#board.set({ position: after(shown.position, play.seat, play.steps) }, { animate: false });
    this.#match.changed();
  }

  /** @param {MatchEvent[]} events */
  async show(events) {
    this.#queue.push(...events);
    if (!this.#match.settled) return;
    this.#begin();
    await this.#work();
  }

  /** @param {Promise<unknown>} [opening] A pause before the first event. */
  async #work(opening) {
    const [match, run] = [this.#match, this.#run];
    if (opening) await opening;
    if (run !== this.#run) return;
    for (let event = this.#queue.shift(); event; event = this.#queue.shift()) {
      for (const wait of this.#perform(event)) {
        await wait;
        if (run !== this.#run) return;
      }
    }
    this.#board.set(this.#scene(match.shown));
    match.settled = true;
    match.changed();
  }

  /** The controls let go of the board when they see that it is unsettled. */
  #begin() {
    this.#match.settled = false;
    this.#match.changed();
  }

  /**
   * Yields whatever must be waited for, so that a jump can cut in.
   * @param {MatchEvent} event
   */
  *#perform(event) {
    const { kind, seat, state, dice } = event;
    const [match, board] = [this.#match, this.#board];
    if (kind === "play" && seat !== null) return yield* this.#play(event, seat);

    const scene = this.#scene(state);
    if (kind === "game_start") scene.lastPlay = null;
    if (kind === "opening") scene.dice = { seat: null, values: dice ?? [] };
    if (dice && scene.dice) scene.dice.fresh = true;
    board.set(scene);
    if (kind === "roll_due") {
      match.shown = state;
      return;
    }
    sound(kind === "game_end" && seat === match.reader ? "win" : kind);

    const sentence = narrate(match, event);
    if (sentence) announce(sentence);
    match.shown = state;
    // My own roll is in the status, so the note goes on telling what the opponent did.
    match.tell(kind === "roll" && seat === match.you ? match.note : sentence);

    const reading = this.guide?.explain(event, state.position);
    if (reading) yield reading;

    if (kind === "game_end" && this.#queue[0]?.kind !== "match_end") yield this.#pause(GAME_CARD);
    else if (kind === "opening") {
      yield this.#beats(2);
      board.set(this.#scene(state));
    } else if (seat !== match.you && (kind === "roll" || this.#queue.length > 0)) {
      yield this.#beats(1);
    }
  }

  /**
   * @param {MatchEvent} event
   * @param {number} seat
   */
  *#play(event, seat) {
    const [match, board, { state, steps = [] }] = [this.#match, this.#board, event];
    const madeHere = `${board.scene.position}` === `${state.position}`;
    if (steps.length === 0) {
      const sentence = narratePass(match, seat, event);
      announce(sentence);
      match.tell(sentence);
      yield this.#pause(READING);
    } else if (!madeHere) {
      announce(narratePlay(match, seat, steps));
      board.set(this.#scene(match.shown));
      if (!this.#hurried) yield board.play(seat, steps);
      if (this.#queue.length > 0) yield this.#beats(0.5);
    } else {
      announce(gettext("The move is confirmed."));
    }
    board.set({ position: state.position, lastPlay: { seat, steps } });
    const before = match.shown.position;
    match.shown = state;
    match.tell(seat === match.you && steps.length > 0 ? "" : match.note);
    const reading = this.guide?.explain(event, before);
    if (reading) yield reading;
  }

  /**
   * @param {State} state
   * @returns {Partial<import("../board/scene.js").Scene>}
   */
  #scene({ position, phase, turn, dice, cube, cube_in_play: hasCube, roll_due: isDue }) {
    const waiting = phase === "roll" && (isDue || turn === this.#match.you) ? [0, 0] : null;
    const values = dice?.toSorted((a, b) => b - a) ?? waiting;
    // An owned cube leaves the board, to sit by its owner's name.
    const resting = hasCube && cube.owner === null ? cube : null;
    return {
      position,
      dice: values && { seat: turn, values },
      cube: phase === "doubled" ? { value: cube.value * 2, owner: null, offered: true } : resting,
    };
  }

  get #hurried() {
    return document.hidden || this.#queue.length > BACKLOG;
  }

  /** @param {number} count */
  #beats(count) {
    return this.#pause(mayAnimate() ? count * BEAT : 0);
  }

  /** @param {number} duration */
  #pause(duration) {
    if (this.#hurried || duration === 0) return undefined;
    return new Promise((resolve) => setTimeout(resolve, duration));
  }
}
