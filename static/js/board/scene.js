/** Everything that a board shows. */

import { START } from "./position.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("./position.js").Step} Step */

/**
 * @typedef {object} Dice
 * @property {number | null} seat The roller; null for an opening roll, seat 0's die first.
 * @property {number[]} values Zeros are dice that wait to be rolled.
 * @property {boolean[]} [used]
 * @property {boolean} [fresh] Tumble in.
 */

/** @typedef {{value: number, owner: number | null, offered?: boolean}} Cube */
/** @typedef {{seat: number, steps: Step[], tone?: "good" | "bad"}} Play */

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {number} seat Who sits at the bottom.
 * @property {string[] | null} names By seat, for someone who owns neither side's checkers.
 * @property {boolean} mirrored
 * @property {"bottom" | "top" | "none"} numbering
 * @property {boolean} trays Whether borne-off checkers are shown.
 * @property {Dice | null} dice
 * @property {Cube | null} cube
 * @property {Play | null} lastPlay
 * @property {Play[]} arrows Plays still to be made from this position.
 * @property {Record<string, number[]>} tints By tone, points as the bottom player numbers them.
 * @property {number | null} path The seat whose way round the board is drawn.
 * @property {Record<number, string>} captions By quadrant, from the bottom player's home.
 * @property {{seat: number, points: number[]} | null} movable
 * @property {{seat: number, points: number[]} | null} targets
 */

/** @type {Scene} */
export const OPENING_SCENE = {
  position: START,
  seat: 0,
  names: null,
  mirrored: false,
  numbering: "bottom",
  trays: true,
  dice: null,
  cube: null,
  lastPlay: null,
  arrows: [],
  tints: {},
  path: null,
  captions: {},
  movable: null,
  targets: null,
};

/**
 * The dice as they lie on the board, where doublets show all four moves.
 * @param {Dice} dice
 */
export function faces({ seat, values }) {
  const doublets = values.length === 2 && values[0] > 0 && values[0] === values[1];
  return doublets && seat !== null ? [...values, ...values] : values;
}

/**
 * Dim the die that a step spends: the smallest that covers it.
 * @param {Dice} dice
 * @param {Step} step
 * @returns {Dice}
 */
export function spend(dice, [origin, target]) {
  const values = faces(dice);
  const fitting = values.map((die, index) =>
    !dice.used?.[index] && die >= origin - target ? die : Infinity,
  );
  const spent = fitting.indexOf(Math.min(...fitting));
  const used = values.map((_, index) => index === spent || Boolean(dice.used?.[index]));
  return { seat: dice.seat, values, used };
}
