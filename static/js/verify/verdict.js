/** One plain answer. */

import { fill, gettext } from "../i18n.js";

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
      : gettext("The server's secret stays sealed during play. Come back when the match is over.");
    return { tone: "plain", title: gettext("Not revealed yet"), text };
  }
  if (!findings.rolls.length) {
    const text = gettext("This match ended before its first roll, so there are no dice to check.");
    return { tone: "plain", title: gettext("No dice were rolled"), text };
  }
  if (hasReceipt) {
    const text = gettext(
      "Nobody chose or changed the dice. Every roll was fixed before the match began, and all agrees with the receipt that this browser kept while you played.",
    );
    return { tone: "good", title: gettext("Verified against your receipt"), text };
  }
  const text = gettext(
    "Every roll follows from the match's three sealed secrets. This browser has no receipt from the match, so it cannot vouch that they were sealed before play began.",
  );
  return { tone: "good", title: gettext("Verified"), text };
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
function firstFault({ changedCommitments, wrongSeeds, rolls }, names) {
  if (changedCommitments.length) {
    const sentence = gettext("%(name)s: the fingerprint is not the one in your receipt.");
    return fill(sentence, { name: names[changedCommitments[0]] });
  }
  if (wrongSeeds.length) {
    const sentence = gettext("%(name)s: the opened secret does not fit its fingerprint.");
    return fill(sentence, { name: names[wrongSeeds[0]] });
  }
  const wrong = rolls.find((roll) => roll.differsFrom);
  return wrong && describeDifference(wrong);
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
  };
  const [sentence, other] = sources[differsFrom ?? "seeds"];
  /** @param {number[] | undefined} dice */
  const text = (dice) => dice?.join("-") ?? gettext("an empty place");
  return fill(sentence, { game, number, recorded: text(recorded), other: text(other) });
}
