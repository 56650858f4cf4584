/** What the analysis board holds, and the changes to it. Each change returns a new setup. */

import { BAR, OFF, SEATS, after, parse, write } from "../board/position.js";

/**
 * The fields of the server's `SetupForm`. Seat 0 is `bottom`, however the board is turned.
 * @typedef {object} Setup
 * @property {string} bottom
 * @property {string} top
 * @property {number} turn
 * @property {string} phase `move`, `roll` or `doubled`.
 * @property {number} first_die
 * @property {number} second_die
 * @property {number} cube
 * @property {number | string} owner A seat, `centred` or `none`.
 * @property {number} bottom_score
 * @property {number} top_score
 * @property {number} length
 * @property {boolean} crawford
 * @property {boolean} jacoby
 */

export const EMPTY = SEATS.map(() => "f".padEnd(BAR + 1, "0"));

/**
 * @param {Setup} setup
 * @returns {Pick<import("../board/scene.js").Scene, "position" | "dice" | "cube">}
 */
export function sceneOf({ bottom, top, turn, phase, first_die, second_die, cube, owner }) {
  const offered = phase === "doubled";
  const values = phase === "move" ? [first_die, second_die].sort((a, b) => b - a) : [0, 0];
  const held = { value: cube * (offered ? 2 : 1), owner: seatIn(owner), offered };
  return {
    position: [bottom, top],
    dice: offered ? null : { seat: turn, values },
    cube: owner === "none" ? null : held,
  };
}

/** @param {Setup["owner"]} owner */
function seatIn(owner) {
  return SEATS.find((seat) => `${seat}` === `${owner}`) ?? null;
}

/**
 * `roll`, `doubled`, or the dice as in `31`.
 * @param {Setup} setup
 */
export function decisionOf({ phase, first_die: first, second_die: second }) {
  return phase === "move" ? `${Math.max(first, second)}${Math.min(first, second)}` : phase;
}

/**
 * @param {Setup} setup
 * @param {string} decision As `decisionOf` writes it, with the dice in either order.
 * @returns {Setup}
 */
export function withDecision(setup, decision) {
  if (!/^[1-6]{2}$/.test(decision)) return { ...setup, phase: decision };
  const [first_die, second_die] = [...decision].map(Number);
  return { ...setup, phase: "move", first_die, second_die };
}

/**
 * A cube that is owned has been turned, and one that goes back to the middle has not.
 * @param {Setup} setup
 * @param {string} owner
 * @returns {Setup}
 */
export function withOwner(setup, owner) {
  const seat = seatIn(owner);
  if (seat === null) return { ...setup, owner, cube: 1 };
  return { ...setup, owner: seat, cube: Math.max(setup.cube, 2), crawford: false };
}

/**
 * A cube that had no owner goes to the player on roll, who can then redouble.
 * @param {Setup} setup
 * @param {number} cube
 */
export function withCube(setup, cube) {
  const owner = cube === 1 ? "centred" : (seatIn(setup.owner) ?? setup.turn);
  return { ...withOwner(setup, `${owner}`), cube };
}

/**
 * Whether it is a score at which the Crawford game can be played.
 * @param {Setup} setup
 */
export function isMatchPoint({ length, bottom_score, top_score }) {
  return length > 1 && [bottom_score, top_score].includes(length - 1);
}

/**
 * What does not apply at the new score is dropped, and a Crawford game has no turned cube.
 * @param {Setup} setup
 * @param {Pick<Setup, "length" | "bottom_score" | "top_score" | "crawford" | "jacoby">} score
 * @returns {Setup}
 */
export function withScore(setup, score) {
  const next = { ...setup, ...score };
  if (next.length === 0) return { ...next, bottom_score: 0, top_score: 0, crawford: false };
  const crawford = next.crawford && isMatchPoint(next);
  return { ...(crawford && next.cube > 1 ? withCube(next, 1) : next), crawford, jacoby: false };
}

/**
 * @param {Setup} setup
 * @param {string[]} position
 * @returns {Setup}
 */
export function withPosition(setup, [bottom, top]) {
  return { ...setup, bottom, top };
}

/**
 * The opponent's turn, before their roll.
 * @param {Setup} setup
 * @param {import("../board/position.js").Step[]} steps
 * @returns {Setup}
 */
export function afterPlay(setup, steps) {
  const position = after([setup.bottom, setup.top], setup.turn, steps);
  return { ...withPosition(setup, position), turn: 1 - setup.turn, phase: "roll" };
}

/**
 * One more checker, taken from the tray. It replaces any of the other colour on that point.
 * @param {string[]} position
 * @param {number} seat
 * @param {number} place In that seat's own numbering.
 * @returns {string[] | null} Null if all 15 are on the board.
 */
export function withChecker(position, seat, place) {
  const sides = parse(position);
  if (sides[seat][OFF] === 0) return null;
  if (place !== BAR) fromTray(sides[1 - seat], BAR - place, -sides[1 - seat][BAR - place]);
  fromTray(sides[seat], place, 1);
  return write(sides);
}

/**
 * One checker fewer: this seat's if it has one there, or else the other's.
 * @param {string[]} position
 * @param {number} seat
 * @param {number} place In that seat's own numbering.
 */
export function withoutChecker(position, seat, place) {
  const sides = parse(position);
  const theirs = place === BAR ? BAR : BAR - place;
  if (sides[seat][place]) fromTray(sides[seat], place, -1);
  else if (sides[1 - seat][theirs]) fromTray(sides[1 - seat], theirs, -1);
  return write(sides);
}

/** @type {(side: number[], place: number, count: number) => void} */
function fromTray(side, place, count) {
  side[place] += count;
  side[OFF] -= count;
}
