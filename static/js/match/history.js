/** The match so far, as the rows of its list of moves. */

import { writePlay } from "../board/notation.js";
import { START } from "../board/position.js";
import { fill, gettext } from "../i18n.js";
import { describe } from "../replay/moments.js";

/** @typedef {import("./model.js").MatchEvent} MatchEvent */

/**
 * @typedef {object} Row A turn of each player, or a line across both columns.
 * @property {number | null} number Within its game; null for a line across.
 * @property {string[]} cells By seat.
 */

const ACTIONS = ["play", "double", "take", "drop", "resign", "accept", "reject"];

export class History {
  /** @type {Row[]} Rows are only added, and only the last one changes. */
  rows = [];
  /** The sequence number of the last event taken. */
  seq = 0;
  #position = START;
  #names;

  /** @param {string[]} names By seat. */
  constructor(names) {
    this.#names = names;
  }

  /**
   * Take the events that are new, from a run of them.
   * @param {MatchEvent[]} events
   * @param {number} last The sequence number of the last one.
   * @returns {boolean} False, with nothing taken, if events are missing before these.
   */
  follow(events, last) {
    const fresh = last - this.seq;
    if (fresh > events.length) return false;
    if (fresh > 0) this.add(events.slice(-fresh), last);
    return true;
  }

  /**
   * @param {MatchEvent[]} events The next ones. Rolls may be left out.
   * @param {number} last
   */
  add(events, last) {
    for (const event of events) {
      this.#take(event);
      this.#position = event.state.position;
    }
    this.seq = last;
  }

  /** @param {MatchEvent} event */
  #take({ kind, seat, state, dice, steps = [] }) {
    const { game, cube, resignation, game_result: result } = state;
    if (kind === "game_start") {
      this.rows.push({ number: null, cells: [fill(gettext("Game %(number)s"), { number: game })] });
    } else if (kind === "game_end" && result) {
      this.rows.push({
        number: null,
        cells: [describe({ kind, seat, cube, result }, this.#names)],
      });
    } else if (seat !== null && ACTIONS.includes(kind)) {
      const play = writePlay(this.#position, seat, steps) || undefined;
      const moment = { kind, seat, cube, dice, play, resignation: resignation ?? undefined };
      this.#rowFor(seat).cells[seat] = describe(moment, this.#names);
    }
  }

  /** @param {number} seat */
  #rowFor(seat) {
    const last = this.rows.at(-1);
    if (seat === 1 && last?.number && !last.cells[1]) return last;
    const row = { number: (last?.number ?? 0) + 1, cells: ["", ""] };
    this.rows.push(row);
    return row;
  }
}
