/** Change the server's seed, and watch its fingerprint and its rolls change. */

import { find } from "../dom.js";
import { isHex256, roll, serverCommitment } from "../fairness/dice.js";
import { gettext } from "../i18n.js";

/** @type {import("./exercise.js").Kind} */
export function tamper(exercise, { record, solution }) {
  const field = find("textarea", HTMLTextAreaElement, exercise.element);
  /** @param {string} name */
  const output = (name) => find(`code.${name}`, HTMLElement, exercise.element);
  const typed = () => field.value.replace(/\s/g, "").toLowerCase();
  /** @type {number[][]} */
  const rolls = record.games[0];
  const seats = [record.seats[0].seed, record.seats[1].seed];
  output("published").textContent = record.server.commitment;
  output("recorded").textContent = writeRolls(rolls);

  /**
   * @param {string} name
   * @param {string} value
   * @param {string} original The name of the output that it should equal.
   */
  function compare(name, value, original) {
    const same = value === output(original).textContent;
    output(name).textContent = value;
    const badge = find(`code.${name} + .badge`, HTMLElement, exercise.element);
    badge.className = same ? "badge good" : "badge bad";
    badge.textContent = same ? gettext("The same") : gettext("Different");
  }

  async function recalculate() {
    const seed = typed();
    const fingerprint = await serverCommitment(seed);
    const numbers = isHex256(seed) ? rolls.map((_, index) => index + 1) : [];
    const dice = await Promise.all(numbers.map((number) => roll([seed, ...seats], 1, number)));
    if (seed !== typed()) return;
    compare("fingerprint", fingerprint, "published");
    compare("rolls", writeRolls(dice), "recorded");
  }

  /** @param {string} seed */
  function enter(seed) {
    field.value = seed;
    return recalculate();
  }

  field.addEventListener("input", () => {
    exercise.forgive();
    void recalculate();
  });
  // Editing one character of 64 is fiddly on a phone.
  exercise.button("change").addEventListener("click", () => {
    const seed = isHex256(typed()) ? typed() : record.server.seed;
    exercise.forgive();
    void enter(((parseInt(seed[0], 16) + 1) % 16).toString(16) + seed.slice(1));
  });
  exercise.button("verify").addEventListener("click", () => exercise.submit(typed()));
  return { reset: () => void enter(record.server.seed), show: () => enter(solution) };
}

/** @param {number[][]} rolls */
function writeRolls(rolls) {
  return rolls.map((dice) => dice.join("-")).join(", ");
}
