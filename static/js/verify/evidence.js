/** What stands behind the verdict: the steps, and each roll. */

import { find, html } from "../dom.js";
import { fill, gettext, pgettext } from "../i18n.js";
import { describeDifference } from "./verdict.js";

/** @typedef {import("./check.js").Roll} Roll */

/**
 * @param {import("./check.js").Findings} findings
 * @param {string[]} names The server's and the players'.
 * @param {boolean} hasReceipt
 */
export function showSteps(findings, names, hasReceipt) {
  const { parties, changedCommitments, changedVersion, wrongSeeds, wrongShares, rolls, seal } =
    findings;
  const holds = gettext("Checked");
  const waits = pgettext("step of a check", "Not checked");
  const stored = hasReceipt ? gettext("In your receipt") : gettext("No receipt in this browser");
  const opened = parties.every((party) => party.seed);
  const recomputed = rolls.some((roll) => roll.fair);
  const wrongRolls = rolls.some((roll) => roll.differsFrom);
  showBadge(
    "#step-commitments",
    changedCommitments.length > 0 || changedVersion,
    hasReceipt,
    stored,
  );
  showBadge("#step-seeds", wrongSeeds.length > 0, opened, opened ? holds : waits);
  showBadge("#step-rolls", wrongRolls, recomputed, recomputed ? holds : waits);
  find("#step-shares", HTMLElement).hidden = !seal;
  if (seal) {
    const isMoved = rolls.some(
      ({ differsFrom }) => differsFrom === "share" || differsFrom === "place",
    );
    const failed = wrongShares.length > 0 || isMoved || Boolean(seal.broken);
    const text = seal.unreleased ? gettext("Only in part") : stored;
    showBadge("#step-shares", failed, hasReceipt && !seal.unreleased, text);
  }
  // The seal rules out looking ahead only for a player whose receipt shows that it lasted.
  const hasLasted = Boolean(seal && hasReceipt && !seal.unreleased);
  find("#looking-ahead", HTMLElement).hidden = hasLasted;
  find("#keeping", HTMLElement).hidden = !hasLasted;
  find("#choosing", HTMLElement).hidden = !seal?.unsealed.length;

  for (const key of /** @type {const} */ (["commitment", "seed"])) {
    find(`#step-${key}s dl`, HTMLElement).replaceChildren(
      ...parties.flatMap((party, index) => [
        html("dt", {}, names[index]),
        html("dd", {}, html("code", {}, party[key] ?? "—")),
      ]),
    );
  }
}

/**
 * @param {string} step
 * @param {boolean} failed
 * @param {boolean} passed
 * @param {string} text
 */
function showBadge(step, failed, passed, text) {
  const badge = find(`${step} .badge`, HTMLElement);
  badge.textContent = failed ? gettext("Mismatch") : text;
  badge.classList.toggle("bad", failed);
  badge.classList.toggle("good", passed && !failed);
  badge.hidden = false;
}

/**
 * @param {Roll[]} rolls
 * @param {string[]} names The players'.
 * @param {string} replayUrl
 */
export function showRolls(rolls, names, replayUrl) {
  const section = find("#rolls", HTMLElement);
  const games = [...new Set(rolls.map((roll) => roll.game))];
  const openGame = (rolls.find((roll) => roll.differsFrom) ?? rolls[0]).game;
  for (const game of games) {
    const ofGame = rolls.filter((roll) => roll.game === game);
    const summary = html("summary", {}, fill(gettext("Game %(number)s"), { number: game }));
    if (ofGame.some((roll) => roll.differsFrom)) {
      summary.append(" ", html("span", { class: "badge bad" }, gettext("Mismatch")));
    }
    const items = ofGame.map((roll) => html("li", {}, rollLink(roll, names, replayUrl)));
    const list = html("ol", { class: "plain-list verify-rolls" }, ...items);
    section.append(html("details", { open: game === openGame }, summary, list));
  }
  section.hidden = false;
}

/**
 * @param {Roll} roll
 * @param {string[]} names
 * @param {string} replayUrl
 */
function rollLink(roll, names, replayUrl) {
  const { number, recorded, shown, differsFrom } = roll;
  const seat = shown?.seat ?? null;
  const attributes = {
    href: shown && `${replayUrl}#m${shown.seq}`,
    class: differsFrom && "is-wrong",
    "data-seat": seat,
    title: differsFrom ? describeDifference(roll) : seat === null ? null : names[seat],
  };
  const dice = html("b", {}, (shown?.dice ?? recorded)?.join("-") ?? "—");
  return html("a", attributes, html("small", {}, `${number}`), " ", dice, differsFrom ? " ✕" : "");
}
