/** How a game or a match ended, in words. */

import { LOCALES, fill, gettext } from "../i18n.js";
import { about, points, winName } from "./wording.js";

/** @typedef {import("./model.js").Match} Match */

/**
 * The last game's arithmetic, such as "gammon × cube 2 = 4 points".
 * @param {Match} match
 */
export function gameSum({ shown: { game_result: result, cube, cube_in_play: hasCube } }) {
  if (!result || result.ending === "forfeit") return "";
  const values = { win: winName(result.win), cube: cube.value, points: points(result.points) };
  const withCube = gettext("%(win)s × cube %(cube)s = %(points)s");
  return hasCube ? fill(withCube, values) : `${values.win} = ${values.points}`;
}

/** @param {Match} match */
export function gameReason({ shown: { game_result: result } }) {
  if (result?.ending === "dropped") return gettext("The double was dropped.");
  if (result?.ending === "resigned") return gettext("The game was resigned.");
  if (result?.win === 2) return gettext("A gammon counts twice: the loser bore off no checker.");
  if (result?.win !== 3) return "";
  return gettext(
    "A backgammon counts three times: the loser bore off no checker, and still had one on the bar or in the winner's home.",
  );
}

/** @param {Match} match */
export function gameTitle(match) {
  const winner = match.shown.game_result?.winner ?? null;
  return about(match, winner, [gettext("You win the game"), gettext("%(name)s wins the game")]);
}

/** @param {Match} match */
export function matchTitle(match) {
  const winner = match.shown.result?.winner ?? null;
  if (winner === null) return gettext("The match has no winner");
  if (match.shown.length === 0) return gameTitle(match);
  return about(match, winner, [gettext("You win the match"), gettext("%(name)s wins the match")]);
}

/** @param {Match} match */
export function matchReason(match) {
  const { winner = null, ending = "" } = match.shown.result ?? {};
  const loser = winner === null ? null : 1 - winner;
  switch (ending) {
    case "resigned":
      return about(match, loser, [
        gettext("You resigned the match."),
        gettext("%(name)s resigned the match."),
      ]);
    case "timeout":
      return about(match, loser, [
        gettext("You ran out of time."),
        gettext("%(name)s ran out of time."),
      ]);
    case "claimed":
      return about(match, loser, [
        gettext("You were away for too long."),
        gettext("%(name)s was away for too long."),
      ]);
    case "abandoned":
      return gettext("Nobody played for a long time.");
    case "stopped":
      return gettext("The site's operator stopped the match.");
    default:
      return match.shown.game_result?.ending === "forfeit"
        ? gettext("The winner's time ran out, but they could no longer lose the match.")
        : gameReason(match);
  }
}

/**
 * What a rated match did to the visitor's rating.
 * @param {Match} match
 */
export function ratingChange(match) {
  const change = match.you === null ? null : match.live.seats[match.you].rating_change;
  if (change === null) return "";
  const signed = change.toLocaleString(LOCALES, {
    signDisplay: "always",
    maximumFractionDigits: 1,
  });
  return fill(gettext("Rating change: %(change)s"), { change: signed });
}
