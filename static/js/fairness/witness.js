/**
 * Decides when this browser may release a share, and notes in the receipt where it did.
 * It trusts nothing that the server says: docs/sealed-dice.md gives each rule's reason.
 */

import { after } from "../board/position.js";
import { amend, receiptFor } from "./receipts.js";

/** @typedef {import("../match/model.js").MatchEvent} MatchEvent */
/** @typedef {import("../match/model.js").State} State */

/** More than can come between two rolls. */
const KEPT_EVENTS = 32;

/**
 * Where in the match a roll is due, or was made.
 * @param {number} seq
 * @param {MatchEvent} event A `roll_due`, or the roll that follows it.
 */
function placeOf(seq, { kind, state }) {
  const { game, rolls, turn, position, cube, score } = state;
  const [dueAt, number] = kind === "roll_due" ? [seq, rolls + 1] : [seq - 1, rolls];
  const roller = kind === "opening" ? null : turn;
  return [dueAt, game, number, roller, ...position, cube.value, cube.owner, ...score].join("|");
}

/** @param {string} place */
export function readPlace(place) {
  const [seq, game, number] = place.split("|").map(Number);
  return { seq, game, number };
}

export class Witness {
  /** @type {Map<number, MatchEvent>} The latest events, by sequence number. */
  #events = new Map();
  /** @type {string[]} Also kept here, since another tab may overwrite the receipt's. */
  #places = [];
  /** @type {import("./receipts.js").Breach | undefined} */
  broken;
  #match;

  /** @param {string} match */
  constructor(match) {
    this.#match = match;
  }

  /**
   * Take note of events, and of any that contradicts a share already released.
   * @param {MatchEvent[]} events
   * @param {number} last The sequence number of the last one.
   */
  see(events, last) {
    this.#catchUp();
    events.forEach((event, index) => this.#events.set(last - events.length + 1 + index, event));
    for (const seq of this.#events.keys()) if (seq <= last - KEPT_EVENTS) this.#events.delete(seq);
    const moved = this.#places.slice(-KEPT_EVENTS).find((place) => this.#isContradicted(place));
    if (moved) this.#breakAt(moved);
  }

  /**
   * Whether this share may go out for the `roll_due` that ends the history. If so, it is noted.
   * @param {number} index
   * @param {number} seq
   * @param {State} shown The state that the player is shown.
   */
  allows(index, seq, shown) {
    const [due, released] = [this.#events.get(seq), this.#places.length];
    if (this.broken || due?.kind !== "roll_due") return false;
    const place = placeOf(seq, due);
    if (place !== placeOf(seq, { ...due, state: shown })) return false;
    if (index === released) return place === this.#places.at(-1);
    if (index !== released + 1 || !this.#leadsTo(seq)) return false;
    this.#places.push(place);
    amend(this.#match, { places: this.#places });
    return true;
  }

  /**
   * Whether the match has a roll for which this browser released no share.
   * @param {State} state
   */
  isOvertakenBy({ game, rolls }) {
    const last = readPlace(this.#places.at(-1) ?? "0|0|0");
    return rolls > (game > last.game ? 0 : last.number) && game >= last.game;
  }

  /** Join this page's notes with those that other tabs have stored. */
  #catchUp() {
    const receipt = receiptFor(this.#match);
    const [mine, stored] = [this.#places, receipt?.places ?? []];
    const disputed = mine.find((place, index) => place !== (stored[index] ?? place));
    this.broken ??= receipt?.broken;
    if (disputed) this.#breakAt(disputed);
    if (stored.length > mine.length) this.#places = stored;
    else if (stored.length < mine.length) amend(this.#match, { places: mine });
    if (this.broken && !receipt?.broken) amend(this.#match, { broken: this.broken });
  }

  /** @param {string} place */
  #breakAt(place) {
    const { game, number } = readPlace(place);
    this.broken ??= { game, number };
    amend(this.#match, { broken: this.broken });
  }

  /**
   * Once a share is out, only its roll or the end of the match may come next.
   * @param {string} place
   */
  #isContradicted(place) {
    const { seq } = readPlace(place);
    const [due, next] = [this.#events.get(seq), this.#events.get(seq + 1)];
    if (due && (due.kind !== "roll_due" || placeOf(seq, due) !== place)) return true;
    if (!next || next.kind === "match_end") return false;
    // A forfeit ends the game and then the match.
    if (next.kind === "game_end") return this.#events.get(seq + 2)?.state.result === null;
    return !isRoll(next) || placeOf(seq + 1, next) !== place;
  }

  /**
   * Whether the events since the last share are its roll and what followed, with none missing.
   * @param {number} seq
   */
  #leadsTo(seq) {
    const last = this.#places.at(-1);
    const first = last ? readPlace(last).seq + 1 : 1;
    let before = this.#events.get(first);
    if (!before || seq <= first || !(last ? isRoll(before) : before.kind === "game_start"))
      return false;
    for (let next = first + 1; next <= seq; next++) {
      const event = this.#events.get(next);
      const isInOrder = event && !isRoll(event) && (event.kind === "roll_due") === (next === seq);
      if (!isInOrder || !follows(before.state, event)) return false;
      before = event;
    }
    return true;
  }
}

/** @param {MatchEvent} event */
const isRoll = ({ kind }) => kind === "roll" || kind === "opening";

/**
 * Whether an event changes only what its kind may, and a roll comes due with no decision open.
 * @param {State} before
 * @param {MatchEvent} event
 */
function follows(before, { kind, seat, state, steps = [] }) {
  /** @param {(keyof State)[]} keys */
  const keeps = (...keys) => keys.every((key) => `${state[key]}` === `${before[key]}`);
  const keepsCube =
    state.cube.value === before.cube.value && state.cube.owner === before.cube.owner;
  if (kind === "game_start") {
    return before.phase === "game_over" && state.game === before.game + 1 && keeps("score");
  }
  if (
    kind === "roll_due" &&
    !(["roll", "opening"].includes(before.phase) && keeps("phase", "turn"))
  ) {
    return false;
  }
  return (
    `${after(before.position, seat ?? 0, kind === "play" ? steps : [])}` === `${state.position}` &&
    keeps("game", "rolls") &&
    (kind === "take" || keepsCube) &&
    (kind === "game_end" || keeps("score")) &&
    (kind === "play" || kind === "game_end" || keeps("dice"))
  );
}
