/** What this page knows of its match. The shapes are those of docs/protocol.md. */

/**
 * @typedef {object} State
 * @property {number} length
 * @property {boolean} cube_in_play
 * @property {number[]} score
 * @property {number} game
 * @property {boolean} crawford
 * @property {string} phase
 * @property {number | null} turn
 * @property {number[] | null} dice
 * @property {number} rolls
 * @property {string[]} position
 * @property {{value: number, owner: number | null}} cube
 * @property {number | null} resignation
 * @property {{winner: number, points: number, win: number, ending: string} | null} game_result
 * @property {{winner: number | null, ending: string} | null} result
 * @property {boolean} [roll_due]
 */

/**
 * @typedef {object} MatchEvent
 * @property {string} kind
 * @property {number | null} seat
 * @property {State} state
 * @property {number[]} [dice]
 * @property {import("../board/position.js").Step[]} [steps]
 */

/**
 * @typedef {object} Options
 * @property {number | null} awaited
 * @property {(string | null)[]} cube
 * @property {number[]} resignations
 * @property {import("../board/graph.js").Graph | null} graph
 * @property {{index: number, from: number[]} | null} share
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number | null} level
 * @property {number | null} rating
 * @property {number | null} rating_change
 * @property {boolean} present
 * @property {boolean} has_released
 * @property {boolean} wants_rematch
 * @property {string | null} holiday_until
 */

/** @typedef {{running: number | null, delay: number[], reserve: number[]}} Clock */
/** @typedef {{commitment: string | null}} Commitment */
/** @typedef {{seat: number, text: string, key: string | null}} ChatLine */

/**
 * @typedef {object} Snapshot
 * @property {string} match
 * @property {number | null} you
 * @property {number} seq
 * @property {number} revision
 * @property {string} status
 * @property {boolean} coached
 * @property {boolean} sealed
 * @property {boolean} by_days
 * @property {boolean} tournament
 * @property {boolean} one_device
 * @property {Seat[]} seats
 * @property {{server: Commitment, seats: Commitment[], version: number | null, unsealed: number[]}} fairness
 * @property {string | null} successor
 * @property {boolean} can_rematch
 * @property {State} state
 * @property {Options} options
 * @property {Clock | null} clock
 * @property {MatchEvent[]} recent
 * @property {(number | null)[]} last_acted
 * @property {ChatLine[]} chat
 */

export class Match {
  /** Whether the board has caught up with the server. */
  settled = true;
  /** @type {number | null} The `seq` that this page has already answered. */
  answered = null;
  /** @type {number | null} */
  claimable = null;
  clockReadAt = performance.now();
  /** @type {number | null} When the page lost the server, if it has. */
  lostAt = null;
  /** @type {import("./connection.js").Request[]} What the server has yet to answer. */
  sending = [];
  /** Whether a sealed roll has been due for longer than its shares normally take. */
  isRollLate = false;
  /** @type {import("./seal.js").Obstacle | null} Why this page cannot release the share that it owes. */
  withheld = null;
  /** A line under the status, on what has just happened. */
  note = "";
  #warning = { text: "", about: "" };
  /** @type {(() => void)[]} */
  #views = [];

  /** @param {Snapshot} snapshot */
  constructor(snapshot) {
    /** The server's latest word. */
    this.live = snapshot;
    /** The state on the board, which trails the live one while events are shown. */
    this.shown = snapshot.state;
  }

  /** The seat that this page acts for. At one device, that is whichever is awaited. */
  get you() {
    const { you, one_device: isShared, options } = this.live;
    return you !== null && isShared ? (options.awaited ?? you) : you;
  }

  /** The seat that is spoken to as "you". Spectators, and two at one device, hear names. */
  get reader() {
    return this.live.one_device ? null : this.live.you;
  }

  /** The seat at the bottom of the board. */
  get near() {
    return this.live.you ?? 0;
  }

  /** Whether this page's player must decide something now. */
  get asked() {
    const { options, seq } = this.live;
    const awaited = this.you !== null && options.awaited === this.you;
    return awaited && this.settled && this.answered !== seq;
  }

  /** The seats whose devices keep a sealed roll waiting for long enough to be noticed. */
  get holdingUp() {
    return (this.isRollLate && this.live.options.share?.from) || [];
  }

  /** Whether something that the player did has yet to show in the match. */
  get isSending() {
    return this.answered === this.live.seq || this.sending.some(({ type }) => type !== "chat");
  }

  /** Why something was refused, for as long as the match stays as it then was. */
  get warning() {
    return this.#warning.about === this.#situation ? this.#warning.text : "";
  }

  get #situation() {
    return [this.live.status, this.live.seq, this.asked].join();
  }

  /** @param {number | null} seat */
  name(seat) {
    return seat === null ? "" : this.live.seats[seat].name;
  }

  /**
   * Whether someone who should be at the board is not. By days, nobody has to be.
   * @param {number} seat
   */
  isAway(seat) {
    const { seats, by_days: isByDays, one_device: isShared } = this.live;
    const { level, present } = seats[seat];
    return level === null && !present && seat !== this.you && !isByDays && !isShared;
  }

  /**
   * Milliseconds since 1970; in the past for a player who is not on holiday.
   * @param {number} seat
   */
  holidayEnd(seat) {
    return Date.parse(this.live.seats[seat].holiday_until ?? "") || 0;
  }

  /**
   * Run a view after every change.
   * @param {() => void} view
   */
  watch(view) {
    this.#views.push(view);
  }

  changed() {
    for (const view of this.#views) view();
  }

  /** @param {string} text */
  tell(text) {
    this.note = text;
    this.changed();
  }

  /** @param {string} text */
  warn(text) {
    this.#warning = { text, about: this.#situation };
    this.changed();
  }

  dropWarning() {
    this.#warning = { text: "", about: "" };
  }
}
