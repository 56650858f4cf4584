/** What a sealed match adds to the check, and what may then be said of it. */

import { CHAIN_LENGTH, sharesUpTo } from "../fairness/chain.js";
import { SEALED_VERSION, isHex256 } from "../fairness/dice.js";
import { readPlace } from "../fairness/witness.js";
import { fill, gettext } from "../i18n.js";

/** @typedef {import("./check.js").DiceRecord} DiceRecord */
/** @typedef {{game: number, number: number}} Where */

/**
 * @typedef {object} SealFindings
 * @property {Where | undefined} broken A share that this browser released for a roll that then was
 *   not made there.
 * @property {Where | undefined} unreleased The first roll made without a share from this browser.
 * @property {{seat: number, from: Where}[]} unsealed The other people whose shares stopped.
 */

/**
 * A seat's shares from its seed on, or null if its last share does not lead there.
 * @param {DiceRecord} record
 * @param {number} seat
 * @param {number[]} ai With shares that it could stop, the AI could choose between two rolls.
 */
export async function sharesOf(record, seat, ai) {
  const { seed, share, index = NaN } = record.seats[seat];
  if (record.version !== SEALED_VERSION) return [seed ?? ""];
  const most = ai.includes(seat) ? 0 : CHAIN_LENGTH;
  if (!isHex256(share) || !Number.isInteger(index) || index < 0 || index > most) return null;
  const chain = await sharesUpTo(record.match, seat, share, index);
  return chain[0] === seed ? chain : null;
}

/**
 * Also marks each roll that disagrees with a share that this browser released.
 * @param {DiceRecord} record
 * @param {import("./check.js").Roll[]} rolls
 * @param {import("../fairness/receipts.js").Receipt | null} receipt
 * @param {number[]} ai
 * @returns {SealFindings}
 */
export function checkSeal(record, rolls, receipt, ai) {
  const made = rolls.filter((roll) => roll.recorded);
  const noted = receipt?.places ?? [];
  const last = record.seats.map(({ index }) => index ?? 0);
  made.slice(0, noted.length).forEach((roll, earlier) => {
    if (earlier >= last[receipt?.seat ?? 0]) roll.differsFrom ??= "share";
    else if (record.places?.[earlier] !== noted[earlier]) roll.differsFrom ??= "place";
  });
  // The match may have ended while one roll was due, but never two.
  const unmade = noted.length > made.length + 1 ? readPlace(noted[made.length]) : undefined;
  const others = [0, 1].filter((seat) => seat !== receipt?.seat && !ai.includes(seat));
  return {
    broken: receipt?.broken ?? unmade,
    unreleased: receipt ? made[noted.length] : undefined,
    unsealed: others.map((seat) => ({ seat, from: made[last[seat]] })).filter(({ from }) => from),
  };
}

/**
 * @param {SealFindings} seal
 * @param {string[]} names The players'.
 * @param {boolean} hasReceipt
 * @returns {string[]} Sentences for a verdict that found no fault.
 */
export function describeSeal({ unreleased, unsealed }, names, hasReceipt) {
  const others = unsealed.map(({ seat, from: { game, number } }) =>
    fill(gettext("%(name)s went on without the seal from game %(game)s, roll %(number)s."), {
      name: names[seat],
      game,
      number,
    }),
  );
  if (!hasReceipt) return [gettext("The record is that of a sealed match."), ...others];
  if (!unreleased) {
    return [
      gettext("Nobody, the server included, could know a roll before you released it."),
      ...others,
    ];
  }
  const sentence = gettext(
    "Before game %(game)s, roll %(number)s, nobody could know a roll until you released it. From there the match went on without your seal: unless you chose that yourself, do not trust the later dice.",
  );
  return [fill(sentence, { game: unreleased.game, number: unreleased.number }), ...others];
}
