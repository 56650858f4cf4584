/** One plain answer. */

import { fill, gettext } from "../i18n.js";
import { describeSeal } from "./seal.js";

/** @typedef {import("./check.js").Findings} Findings */
/** @typedef {{tone: "good" | "warn" | "bad" | "plain", title: string, text: string}} Verdict */

/**
 * @typedef {object} Circumstances
 * @property {string[]} parties The server's name and the players'.
 * @property {boolean} hasReceipt
 * @property {boolean} over
 * @property {boolean} overdue
 */

/**
 * @param {Findings} findings
 * @param {Circumstances} circumstances
 * @returns {Verdict}
 */
export function verdictOn(findings, { parties, hasReceipt, over, overdue }) {
  const fault = firstFault(findings, parties);
  if (fault) return mismatch(fault);
  const revealed = findings.parties[0].seed !== null;
  if (!revealed && overdue) {
    const text = gettext(
      "The match is over, but the server has not opened its secret. Until it does, nothing vouches for these dice.",
    );
    return { tone: "warn", title: gettext("The reveal is overdue"), text };
  }
  if (!revealed) {
    const text = over
      ? gettext("The server opens its secret just after the match. This page will update itself.")
      : gettext("The server's secret stays hidden during play. Come back when the match is over.");
    return { tone: "plain", title: gettext("Not revealed yet"), text };
  }
  if (!findings.rolls.length) {
    const text = gettext("This match ended before its first roll, so there are no dice to check.");
    return { tone: "plain", title: gettext("No dice were rolled"), text };
  }
  const { seal } = findings;
  const ofSeal = seal ? describeSeal(seal, parties.slice(1), hasReceipt) : [];
  return {
    tone: seal?.unreleased ? "warn" : "good",
    title: hasReceipt ? gettext("Verified against your receipt") : gettext("Verified"),
    text: [whatHolds(findings, hasReceipt), ...ofSeal].join(" "),
  };
}

/**
 * @param {Findings} findings
 * @param {boolean} hasReceipt
 */
function whatHolds({ seal }, hasReceipt) {
  if (!hasReceipt) {
    return gettext(
      "Every roll follows from the match's three secrets. This browser has no receipt from the match, so it cannot vouch that they were fixed before play began.",
    );
  }
  // The moment at which a seat unseals changes the later rolls, so they were not all fixed.
  if (seal?.unreleased || seal?.unsealed.length) {
    return gettext("Every roll follows from the three secrets, and agrees with your receipt.");
  }
  return gettext(
    "Nobody chose or changed the dice. Every roll was fixed before the match began, and all agrees with the receipt that this browser kept while you played.",
  );
}

/**
 * @param {string} fault
 * @returns {Verdict}
 */
export function mismatch(fault) {
  const advice = gettext("Do not trust these dice. Download the record below as evidence.");
  return { tone: "bad", title: gettext("Mismatch"), text: `${fault} ${advice}` };
}

/**
 * @param {Findings} findings
 * @param {string[]} names
 */
function firstFault(findings, names) {
  const { changedCommitments, changedVersion, wrongSeeds, wrongShares, rolls, seal } = findings;
  if (changedCommitments.length) {
    const sentence = gettext("%(name)s: the fingerprint is not the one in your receipt.");
    return fill(sentence, { name: names[changedCommitments[0]] });
  }
  if (changedVersion) {
    return seal
      ? gettext("The record is of a sealed match, but your receipt is not.")
      : gettext("Your receipt is of a sealed match, but the record is not.");
  }
  if (wrongSeeds.length) {
    const sentence = gettext("%(name)s: the opened secret does not fit its fingerprint.");
    return fill(sentence, { name: names[wrongSeeds[0]] });
  }
  if (wrongShares.length) {
    const sentence = gettext("%(name)s: the last share in the record cannot be that seat's.");
    return fill(sentence, { name: names[wrongShares[0]] });
  }
  const wrong = rolls.find((roll) => roll.differsFrom);
  if (wrong) return describeDifference(wrong);
  return seal?.broken && describeDifference({ ...seal.broken, seen: [], differsFrom: "place" });
}

/** @param {import("./check.js").Roll} roll */
export function describeDifference({ game, number, recorded, shown, seen, fair, differsFrom }) {
  /** @type {Record<string, [string, number[] | undefined]>} */
  const sources = {
    seeds: [
      gettext(
        "Game %(game)s, roll %(number)s: the record has %(recorded)s, but the secrets give %(other)s.",
      ),
      fair,
    ],
    replay: [
      gettext(
        "Game %(game)s, roll %(number)s: the record has %(recorded)s, but the replay shows %(other)s.",
      ),
      shown?.dice,
    ],
    receipt: [
      gettext(
        "Game %(game)s, roll %(number)s: the record has %(recorded)s, but your receipt has %(other)s.",
      ),
      seen.find((dice) => `${dice}` !== `${recorded}`),
    ],
    share: [
      gettext(
        "Game %(game)s, roll %(number)s: this browser released its share, but the record says that you had gone on without the seal.",
      ),
      undefined,
    ],
    place: [
      gettext(
        "Game %(game)s, roll %(number)s: the match was changed after this browser had released the roll.",
      ),
      undefined,
    ],
  };
  const [sentence, other] = sources[differsFrom ?? "seeds"];
  /** @param {number[] | undefined} dice */
  const text = (dice) => dice?.join("-") ?? gettext("an empty place");
  return fill(sentence, { game, number, recorded: text(recorded), other: text(other) });
}
