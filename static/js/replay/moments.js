/** The moments of a replay, in words and on the board. */

import { fill, gettext, ngettext, pgettext } from "../i18n.js";

/**
 * @typedef {object} Moment A play is seen before it is made, and anything else after.
 * @property {number} seq
 * @property {string} kind
 * @property {number | null} seat
 * @property {number} game
 * @property {string[]} position
 * @property {{value: number, owner: number | null}} cube
 * @property {number[]} score
 * @property {string} xgid
 * @property {string} gnubg
 * @property {number} [rollSeq]
 * @property {number[]} [dice]
 * @property {import("../board/position.js").Step[]} [steps]
 * @property {string} [play] The steps in standard notation.
 * @property {boolean} [illegal]
 * @property {boolean} [crawford]
 * @property {boolean} [offered]
 * @property {number} [resignation]
 * @property {{winner: number, points: number, win: number, ending: string}} [result]
 */

/** @param {number[]} dice */
const highFirst = (dice) => [Math.max(...dice), Math.min(...dice)];

/**
 * Whether it belongs in one player's column.
 * @param {Moment} moment
 * @returns {moment is Moment & {seat: number}}
 */
export function isAction(moment) {
  return moment.seat !== null && !moment.kind.endsWith("_end");
}

/**
 * @param {Pick<Moment, "kind" | "seat" | "cube"> & Partial<Moment>} moment
 * @param {string[]} names
 */
export function describe(moment, names) {
  const roll = moment.dice ? `${highFirst(moment.dice).join("")}:` : "";
  switch (moment.kind) {
    case "play":
      return `${roll} ${moment.play ?? (moment.illegal ? "…" : gettext("no move"))}`;
    case "double":
      return fill(gettext("Doubles to %(value)s"), { value: moment.cube.value * 2 });
    case "take":
      return pgettext("move list", "Takes");
    case "drop":
      return pgettext("move list", "Drops");
    case "resign":
      return [
        gettext("Resigns a single game"),
        gettext("Resigns a gammon"),
        gettext("Resigns a backgammon"),
      ][(moment.resignation ?? 1) - 1];
    case "accept":
      return gettext("Accepts the resignation");
    case "reject":
      return gettext("Rejects the resignation");
    case "game_end":
    case "match_end":
      return moment.result
        ? describeResult(moment.result, names)
        : gettext("The match stops here.");
    default:
      return `${roll} ${moment.seat === null ? gettext("a tie, rolled again") : gettext("not played")}`;
  }
}

/**
 * @param {NonNullable<Moment["result"]>} result
 * @param {string[]} names
 */
function describeResult({ winner, points, win, ending }, names) {
  const won = ngettext("%(name)s wins %(points)s point", "%(name)s wins %(points)s points", points);
  const how = ending === "forfeit" ? gettext("by forfeit") : ["", "gammon", "backgammon"][win - 1];
  return fill(won, { name: names[winner], points }) + (how && ` (${how})`);
}

/**
 * @param {Moment} moment
 * @param {boolean} cubeInPlay
 * @returns {Partial<import("../board/scene.js").Scene>}
 */
export function sceneOf({ position, seat, dice, steps, cube, offered, crawford }, cubeInPlay) {
  const hasCube = (cubeInPlay && !crawford) || offered || cube.value > 1;
  return {
    position,
    dice: dice ? { seat, values: highFirst(dice) } : null,
    cube: hasCube ? { ...cube, offered, value: offered ? cube.value * 2 : cube.value } : null,
    arrows: steps && seat !== null ? [{ seat, steps }] : [],
  };
}
