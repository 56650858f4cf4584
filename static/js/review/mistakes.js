/** Going from mistake to mistake. */

/** @typedef {{seq: number, seat: number, mark: "error" | "blunder", label: string}} Mistake */

/**
 * Past the last mistake comes the first again.
 * @param {Mistake[]} mistakes In order.
 * @param {number} seq
 * @param {boolean} forward
 * @returns {Mistake | undefined}
 */
export function mistakeBeyond(mistakes, seq, forward) {
  if (forward) return mistakes.find((each) => each.seq > seq) ?? mistakes[0];
  return mistakes.findLast((each) => each.seq < seq) ?? mistakes.at(-1);
}
