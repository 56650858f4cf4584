/** The match in words, as this page's visitor should hear it. */

import { BAR, parse } from "../board/position.js";
import { describeSteps } from "../board/speech.js";
import { fill, gettext, ngettext, pgettext } from "../i18n.js";

/** @typedef {import("./model.js").Match} Match */
/** @typedef {import("./model.js").State} State */

/** @param {number[] | null | undefined} dice */
export const roll = (dice) => (dice ?? []).toSorted((a, b) => b - a).join("-");

/** @param {number} count */
export const points = (count) =>
  fill(ngettext("%(count)s point", "%(count)s points", count), { count });

/** @param {number} win */
export const winName = (win) =>
  [
    pgettext("kind of win", "single game"),
    pgettext("kind of win", "gammon"),
    pgettext("kind of win", "backgammon"),
  ][win - 1];

/**
 * One of two sentences, by whether the seat is the visitor's.
 * @param {Match} match
 * @param {number | null} seat
 * @param {[mine: string, theirs: string]} sentences
 * @param {Record<string, string | number>} [values]
 */
export function about(match, seat, [mine, theirs], values = {}) {
  return fill(seat !== null && seat === match.reader ? mine : theirs, {
    name: match.name(seat),
    ...values,
  });
}

/**
 * @param {Match} match
 * @param {State} state
 */
export function score(match, state) {
  const [near, far] = [match.near, 1 - match.near];
  return fill(gettext("Score: %(first)s %(first_score)s, %(second)s %(second_score)s."), {
    first: match.name(near),
    first_score: state.score[near],
    second: match.name(far),
    second_score: state.score[far],
  });
}

/**
 * Whose turn it is and what is awaited.
 * @param {Match} match
 */
export function status(match) {
  const { phase, turn, dice, game } = match.shown;
  const other = turn === null ? null : 1 - turn;
  if (match.isSending && match.settled) return gettext("Sending…");
  if (match.live.status === "cancelled") return gettext("The match was cancelled.");
  if (game === 0) return gettext("The match has not started yet.");
  if (match.shown.roll_due && match.holdingUp.length) {
    const seat = match.holdingUp.find((each) => each === match.you) ?? match.holdingUp[0];
    return about(match, seat, [
      gettext("The roll is waiting for your device."),
      gettext("The roll is waiting for the device of %(name)s."),
    ]);
  }
  if (match.shown.roll_due && phase === "roll") return gettext("Rolling…");
  switch (phase) {
    case "opening":
      return gettext("Opening roll: whoever has the higher number starts.");
    case "roll":
      return about(match, turn, [
        match.asked ? gettext("Your turn: roll or double.") : gettext("Your turn."),
        gettext("%(name)s is to roll."),
      ]);
    case "move":
      return about(
        match,
        turn,
        [gettext("Your turn: play %(roll)s."), gettext("%(name)s is to play %(roll)s.")],
        { roll: roll(dice) },
      );
    case "doubled":
      return about(match, other, [
        gettext("Take the cube, or drop?"),
        gettext("%(name)s is to take or drop."),
      ]);
    case "resigning":
      return about(match, other, [
        gettext("Accept the resignation, or play on?"),
        gettext("%(name)s is to answer the resignation."),
      ]);
    case "game_over":
      return gettext("The next game starts in a moment.");
    default:
      return gettext("The match is over.");
  }
}

/**
 * What an event did. The cards tell how games and matches end.
 * @param {Match} match
 * @param {import("./model.js").MatchEvent} event
 */
export function narrate(match, { kind, seat, state, dice }) {
  /** @type {(mine: string, theirs: string) => string} */
  const either = (mine, theirs) =>
    about(match, seat, [mine, theirs], {
      roll: roll(dice),
      value: state.cube.value * (kind === "double" ? 2 : 1),
      win: winName(state.resignation ?? 1),
    });
  switch (kind) {
    case "game_start":
      return fill(
        state.crawford
          ? gettext("Game %(number)s is the Crawford game: nobody may double.")
          : gettext("Game %(number)s begins."),
        { number: state.game },
      );
    case "opening":
      if (seat === null) return gettext("The dice tie, so both roll again.");
      return either(gettext("You start with %(roll)s."), gettext("%(name)s starts with %(roll)s."));
    case "roll":
      return either(gettext("You rolled %(roll)s."), gettext("%(name)s rolled %(roll)s."));
    case "double":
      return either(gettext("You double to %(value)s."), gettext("%(name)s doubles to %(value)s."));
    case "take":
      return either(
        gettext("You take, and own the cube at %(value)s."),
        gettext("%(name)s takes, and owns the cube at %(value)s."),
      );
    case "drop":
      return either(gettext("You drop."), gettext("%(name)s drops."));
    case "resign":
      return either(
        gettext("You offer to resign: %(win)s."),
        gettext("%(name)s offers to resign: %(win)s."),
      );
    case "reject":
      return either(
        gettext("You reject the resignation."),
        gettext("%(name)s rejects the resignation."),
      );
    default:
      return "";
  }
}

/**
 * @param {Match} match Still showing the position before the play.
 * @param {number} seat
 * @param {import("../board/position.js").Step[]} steps
 */
export function narratePlay(match, seat, steps) {
  return about(
    match,
    seat,
    [gettext("You played %(steps)s."), gettext("%(name)s played %(steps)s.")],
    {
      steps: describeSteps(match.shown.position, seat, steps, match.near),
    },
  );
}

/**
 * Why a roll had no play.
 * @param {Match} match
 * @param {number} seat
 * @param {import("./model.js").MatchEvent} event
 */
export function narratePass(match, seat, { state, dice }) {
  /** @type {[string, string]} */
  const sentences = parse(state.position)[seat][BAR]
    ? [
        gettext("You cannot enter with %(roll)s: the way in is blocked."),
        gettext("%(name)s cannot enter with %(roll)s: the way in is blocked."),
      ]
    : [
        gettext("You cannot play %(roll)s: every move is blocked."),
        gettext("%(name)s cannot play %(roll)s: every move is blocked."),
      ];
  return about(match, seat, sentences, { roll: roll(dice) });
}
