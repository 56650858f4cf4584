/** What is different in a match by days, where the opponent is usually somewhere else. */

import { SEATS } from "../board/position.js";
import { holdsSeed } from "../fairness/receipts.js";
import { load, remove, save } from "../fairness/store.js";
import { LOCALES, fill, gettext } from "../i18n.js";

/** @typedef {import("./model.js").Match} Match */

/**
 * Replay on the board what has happened since the player last acted, or last looked from here.
 * @param {Match} match
 * @param {import("./stage.js").Stage} stage
 */
export function recap(match, stage) {
  const { match: id, seq, recent, last_acted: lastActed } = match.live;
  const key = `seen:${id}:${match.near}`;
  const known = Math.max(lastActed[match.near] ?? 0, load(key)?.seq ?? 0);
  let noted = 0;
  match.watch(() => {
    if (!match.settled || noted === match.live.seq) return;
    noted = match.live.seq;
    if (match.live.state.result) remove(key);
    else save(key, { seq: noted });
  });
  stage.jump(Math.max(Math.min(seq - known, recent.length - 1), 0));
}

/**
 * While there is nothing to do here, a way on takes the place of the buttons.
 * @param {Match} match
 * @returns {boolean} Whether it is shown.
 */
export function offerNextMatch(match) {
  const onward = document.getElementById("onward");
  if (!onward) return false;
  const isIdle = match.you !== null && match.live.options.awaited !== match.you;
  // Forced plays can end the match at once, and the board takes some seconds to show them.
  const isEnding = Boolean(match.live.state.result) && !match.shown.result;
  const wasHidden = onward.hidden;
  onward.hidden = !isIdle || isEnding || match.isSending;
  // A second tap on Confirm must not land on it.
  if (wasHidden && !onward.hidden) {
    onward.inert = true;
    setTimeout(() => (onward.inert = false), 1000);
  }
  return !onward.hidden;
}

/**
 * @param {Match} match
 * @returns {import("./cards.js").Card}
 */
export function beforePlayByDays(match) {
  const { you, live } = match;
  const commitment = you !== null && live.fairness.seats[you].commitment;
  /** @type {import("./cards.js").Card} */
  const settingUp = {
    kind: "waiting",
    title: gettext("Setting up the dice"),
    text: gettext("Each side adds a secret seed, so that nobody can choose the rolls."),
  };
  if (you === null || !commitment) return settingUp;
  if (!live.seats[you].has_released && !holdsSeed(live.match, you, commitment)) {
    const text = gettext(
      "Your secret for the dice is in the browser where you first opened this match. Open it there, or start again here with fresh secrets. Nothing has been played.",
    );
    return { kind: "stuck", title: gettext("You began on another device"), text };
  }
  // Nobody is told that they can leave while their own step is still on its way.
  const isTheirStep =
    !live.fairness.seats[1 - you].commitment ||
    (live.seats[you].has_released && !live.seats[1 - you].has_released);
  if (!isTheirStep) return settingUp;
  return {
    kind: "waiting",
    title: fill(gettext("Waiting for %(name)s"), { name: match.name(1 - you) }),
    text: gettext(
      "You can leave. The dice are set up as each of you comes by, and you will be told when you are needed.",
    ),
  };
}

/** @param {Match} match */
export function holidayNews(match) {
  const seat = SEATS.findLast((each) => match.holidayEnd(each) > Date.now());
  if (seat === undefined || match.shown.result || match.asked) return "";
  const date = new Intl.DateTimeFormat(LOCALES, { dateStyle: "short" });
  const values = { name: match.name(seat), date: date.format(match.holidayEnd(seat)) };
  return fill(gettext("%(name)s is on holiday. Back on: %(date)s"), values);
}

/**
 * In the one unit that suits it, never more than is left.
 * @param {number} seconds
 */
export function roughly(seconds) {
  const [minutes, hours, days] = [60, 3600, 86400].map((unit) => Math.floor(seconds / unit));
  if (days >= 2) return fill(gettext("%(count)s d"), { count: days });
  if (hours >= 2) return fill(gettext("%(count)s h"), { count: hours });
  return fill(gettext("%(count)s min"), { count: minutes });
}
