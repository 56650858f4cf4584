/** Positions in the protocol's form: for each seat, 26 hexadecimal counts in its own numbering. */

/** @typedef {string[]} Position */
/** @typedef {[origin: number, target: number]} Step */

/**
 * @typedef {object} Place
 * @property {"point" | "bar" | "tray"} kind
 * @property {number} point As the bottom player numbers it: a bar is 25 and a tray 0.
 * @property {number} seat Whose bar or tray it is; for a point, the bottom player.
 */

export const NOWHERE = -1;
export const OFF = 0;
export const BAR = 25;
export const SEATS = [0, 1];

/** @type {Position} */
export const START = SEATS.map(() => "00000050300005000000000020");

/** @param {Position} position */
export function parse(position) {
  return position.map((side) => [...side].map((digit) => parseInt(digit, 16)));
}

/**
 * @param {number[][]} sides
 * @returns {Position}
 */
export function write(sides) {
  return sides.map((side) => side.map((count) => count.toString(16)).join(""));
}

/**
 * Whether a checker that lands on this point sends one to the bar.
 * @param {Position} position
 * @param {number} seat
 * @param {number} target
 */
export function hits(position, seat, target) {
  return target !== OFF && position[1 - seat][BAR - target] === "1";
}

/**
 * Carry out steps without judging them.
 * @param {Position} position
 * @param {number} seat
 * @param {Step[]} steps
 * @returns {Position}
 */
export function after(position, seat, steps) {
  return steps.reduce((before, [origin, target]) => {
    const sides = parse(before);
    if (sides[seat][origin] === 0) return before;
    sides[seat][origin] -= 1;
    sides[seat][target] += 1;
    if (hits(before, seat, target)) {
      sides[1 - seat][BAR - target] = 0;
      sides[1 - seat][BAR] += 1;
    }
    return write(sides);
  }, position);
}

/**
 * @param {Position} position
 * @param {number} seat
 */
export function pips(position, seat) {
  return parse(position)[seat].reduce((sum, count, point) => sum + count * point, 0);
}

/**
 * A place in a seat's own numbering; NOWHERE for the other seat's bar or tray.
 * @param {Place} place
 * @param {number} bottom
 * @param {number} seat
 */
export function ownNumber(place, bottom, seat) {
  if (place.kind === "point") return seat === bottom ? place.point : BAR - place.point;
  return place.seat === seat ? place.point : NOWHERE;
}
