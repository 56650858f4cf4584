/** Asking for a rematch, and taking the request back. */

import { fill, gettext, pgettext } from "../i18n.js";
import { enable, onPress, part, write } from "./page.js";

/** @typedef {import("./model.js").Match} Match */

/** Milliseconds in which a second press is taken for a repeat, and not for a change of mind. */
const GUARD = 1000;

/**
 * @param {Match} match
 * @param {import("./actions.js").Actions} actions
 */
export function offerRematch(match, actions) {
  const button = part("rematch");
  const hasAsked = () => match.you !== null && match.live.seats[match.you].wants_rematch;
  let isGuarded = false;

  onPress(button, () => {
    isGuarded = true;
    actions.send({ type: hasAsked() ? "withdraw_rematch" : "rematch" });
    setTimeout(() => {
      isGuarded = false;
      match.changed();
    }, GUARD);
  });

  match.watch(() => {
    const { you, live, shown } = match;
    button.hidden = you === null || !shown.result || !live.can_rematch || Boolean(live.successor);
    button.classList.toggle("primary", !hasAsked());
    write(button, hasAsked() ? pgettext("rematch request", "Withdraw") : gettext("Rematch"));
    enable(button, !isGuarded && !match.isSending);
  });
}

/** @param {Match} match */
export function rematchNews(match) {
  const { you, live } = match;
  if (you === null || live.tournament || live.successor || live.status !== "finished") return "";
  if (!live.can_rematch) return gettext("A rematch is not possible.");
  const { name, level, wants_rematch: wanted } = live.seats[1 - you];
  if (match.isAway(1 - you)) return fill(gettext("%(name)s has left."), { name });
  if (live.seats[you].wants_rematch) return fill(gettext("Waiting for %(name)s"), { name });
  return wanted && level === null ? fill(gettext("%(name)s wants a rematch."), { name }) : "";
}
