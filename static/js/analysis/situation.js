/** A setup in words. */

import { fill, gettext, pgettext } from "../i18n.js";

/** @typedef {import("./setup.js").Setup} Setup */

export const NAMES = [pgettext("checkers", "Light"), pgettext("checkers", "Dark")];

/**
 * The question, and whatever about the score the players' lines do not show.
 * @param {Setup} setup
 */
export function describeSituation(setup) {
  const { length, crawford, jacoby } = setup;
  let terms = crawford ? gettext("Crawford game.") : "";
  if (!length) {
    terms = jacoby ? gettext("Money play, with the Jacoby rule.") : gettext("Money play.");
  }
  return `${terms} ${question(setup)}`.trim();
}

/** @param {Setup} setup */
function question({ phase, turn }) {
  if (phase === "move") return gettext("Move checkers to try a play.");
  const sentence =
    phase === "roll" ? gettext("%(name)s: before the roll.") : gettext("%(name)s: take or drop?");
  return fill(sentence, { name: NAMES[phase === "roll" ? turn : 1 - turn] });
}
