/** One player's dice beside what chance predicts. */

/** @typedef {import("./check.js").ShownRoll} ShownRoll */
/** @typedef {{count: number, expected: number, of: number}} Tally */

const FACES = [1, 2, 3, 4, 5, 6];
// Below five of each face, the chi-squared test does not hold.
export const FEWEST_ROLLS = 15;

/**
 * @param {ShownRoll[]} rolls One player's, without the opening ones.
 * @returns {{faces: Tally[], doublets: Tally, entries: Tally, likelihood: number}} The likelihood
 *   is the chance that fair dice stray at least as far in one of the three measures.
 */
export function tally(rolls) {
  const dice = rolls.flatMap((roll) => roll.dice);
  const faces = FACES.map((face) => ({
    count: dice.filter((die) => die === face).length,
    expected: dice.length / 6,
    of: dice.length,
  }));
  const doublets = trials(rolls.map(({ dice: [a, b] }) => [a === b, 1 / 6]));
  const entries = trials(
    rolls.flatMap(({ dice, closed }) =>
      closed && closed.length > 0 && closed.length < 6
        ? [[dice.some((die) => !closed.includes(die)), 1 - (closed.length / 6) ** 2]]
        : [],
    ),
  );
  const chiSquared = sum(faces.map(({ count, expected }) => (count - expected) ** 2 / expected));
  const tails = [chiSquaredTail(chiSquared), doublets.tail, ...(entries.of ? [entries.tail] : [])];
  return { faces, doublets, entries, likelihood: 1 - (1 - Math.min(...tails)) ** tails.length };
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * Successes in tries of differing chances, with the exact chance of a count no likelier than this.
 * @param {[success: boolean, chance: number][]} tries
 */
function trials(tries) {
  const count = tries.filter(([success]) => success).length;
  const spread = tries.reduce(
    (before, [, chance]) =>
      [...before, 0].map((same, n) => same * (1 - chance) + (before[n - 1] ?? 0) * chance),
    [1],
  );
  const tail = sum(spread.filter((chance) => chance <= spread[count] * (1 + 1e-9)));
  const expected = sum(tries.map(([, chance]) => chance));
  return { count, expected, of: tries.length, tail: Math.min(tail, 1) };
}

/**
 * The upper tail for five degrees of freedom, by the series of the incomplete gamma function.
 * @param {number} value
 */
function chiSquaredTail(value) {
  const half = Math.min(value / 2, 50);
  let term = (half ** 2.5 * Math.exp(-half)) / ((15 / 8) * Math.sqrt(Math.PI));
  let lower = 0;
  for (let n = 1; n <= 200; n++) {
    lower += term;
    term *= half / (2.5 + n);
  }
  return Math.max(1 - lower, 0);
}
