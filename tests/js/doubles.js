/** A board that draws nothing, and a snapshot to build a match from. */

import "./page.js";

import { after } from "../../static/js/board/position.js";
import { OPENING_SCENE } from "../../static/js/board/scene.js";

export class UnseenBoard {
  svg = new HTMLElement();
  #listeners = new Set();

  constructor(scene = {}) {
    this.scene = { ...OPENING_SCENE, ...scene };
  }

  set(changes) {
    this.scene = { ...this.scene, ...changes };
  }

  step(seat, step, changes) {
    this.set({ ...changes, position: after(this.scene.position, seat, [step]) });
  }

  async play(seat, steps) {
    this.set({ position: after(this.scene.position, seat, steps), lastPlay: { seat, steps } });
  }

  on(type, listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Points as the bottom player numbers them, 25 for that player's bar, or "dice". */
  tap(...places) {
    for (const place of places) {
      const kind = { dice: "dice", 25: "bar" }[place] ?? "point";
      this.#listeners.forEach((listener) =>
        listener({ kind, point: place, seat: this.scene.seat }),
      );
    }
  }
}

export const optionsFor = (awaited) => ({ awaited, cube: [], graph: null, share: null });

/** Ada, in seat 0, and Bo after these events. */
export function snapshotAfter(events, fields = {}) {
  const { state } = events.at(-1);
  return {
    match: "m",
    you: 0,
    seq: events.length,
    revision: 1,
    status: "playing",
    seats: ["Ada", "Bo"].map((name) => ({ name, level: null, present: true, rating_change: null })),
    state,
    options: optionsFor(state.turn),
    recent: events.slice(-12),
    chat: [],
    ...fields,
  };
}
