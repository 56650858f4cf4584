/** The card over the board: before the first roll, between games, and at the end. */

import { announce } from "../board/speech.js";
import { find } from "../dom.js";
import { fill, gettext } from "../i18n.js";
import { beforePlayByDays } from "./days.js";
import { focusIsAtPlay, load, onPress, part, write } from "./page.js";
import { offerRematch, rematchNews } from "./rematch.js";
import {
  gameReason,
  gameSum,
  gameTitle,
  matchReason,
  matchTitle,
  ratingChange,
} from "./results.js";
import { unsealCard } from "./seal.js";
import { score } from "./wording.js";

/** @typedef {import("./model.js").Match} Match */
/** @typedef {{kind: string, title: string, sum?: string, text: string, extra?: string}} Card */

/**
 * @param {Match} match
 * @param {import("./actions.js").Actions} actions
 */
export function showCards(match, actions) {
  const successor = find("#successor", HTMLAnchorElement);
  const cameWithSuccessor = Boolean(match.live.successor);
  let leaving = false;
  /** @type {Card | null} */
  let shown = null;

  onPress(part("cancel"), () => actions.send({ type: "cancel" }));
  offerRematch(match, actions);
  onPress(part("restart"), () => actions.send({ type: "restart" }));
  onPress(part("claim"), () => actions.send({ type: "claim" }));

  match.watch(() => {
    const [before, card, { you, live }] = [shown, cardFor(match), match];
    shown = card;
    part("claim").hidden = you === null || match.claimable !== you;
    part("card").hidden = !card;
    if (!card) return;

    const scored = card.kind === "game" || card.kind === "match";
    const scores = [match.near, 1 - match.near].map((seat) => match.shown.score[seat]);
    part("card").dataset.kind = card.kind;
    write(part("card-title"), card.title);
    write(part("card-score"), scored ? scores.join(" – ") : "");
    write(part("card-sum"), card.sum ?? "");
    write(part("card-text"), card.text);
    write(part("card-extra"), card.extra ?? "");
    const isBeforePlay = ["waiting", "stuck"].includes(card.kind);
    part("cancel").hidden = you === null || live.tournament || !isBeforePlay;
    part("restart").hidden = card.kind !== "stuck";
    part("unseal").hidden = card.kind !== "unseal";
    successor.hidden = !live.successor;
    successor.href = `../${live.successor}/`;
    part("card-links").hidden = card.kind !== "match";
    const isOver = card.kind === "match" || card.kind === "cancelled";
    part("card-home").hidden = !isOver && !(live.tournament && isBeforePlay);
    part("card-home").classList.toggle("primary", live.tournament && isOver && !live.successor);

    if (card.kind === "match" && before?.kind !== "match") showReview();

    if (card.title !== before?.title) {
      const sum = card.sum && `${card.sum}.`;
      const said = [`${card.title}.`, sum, card.text, scored && score(match, match.shown)];
      announce(said.filter(Boolean).join(" "));
      if (card.kind === "match" && focusIsAtPlay()) part("card-title").focus();
    }
    if (card.extra && card.extra !== before?.extra) announce(card.extra);

    const goesOn = card.kind === "match" || live.by_days;
    const agreed = goesOn && you !== null && live.successor && !cameWithSuccessor;
    if (agreed && !leaving) location.assign(successor.href);
    leaving ||= Boolean(agreed);
  });
}

/** Its room is taken at once, so that no button moves under a finger when the figures arrive. */
async function showReview() {
  part("card-review").hidden = false;
  (await load(() => import("./review.js"))).followReview();
}

/**
 * @param {Match} match
 * @returns {Card | null}
 */
function cardFor(match) {
  const { live, shown } = match;
  if (live.status === "cancelled") {
    const text = live.successor
      ? gettext("The dice could not be set up. A new match is ready, with fresh seeds.")
      : gettext("No dice were rolled, so it counts for nothing.");
    return { kind: "cancelled", title: gettext("Match cancelled"), text };
  }
  if (match.withheld) return unsealCard(match.withheld);
  if (shown.game === 0 && live.by_days) return beforePlayByDays(match);
  if (shown.game === 0) return { kind: "waiting", ...beforePlay(match) };
  if (shown.result) {
    // On a small screen this card covers the line on which a refusal is shown.
    const news = match.warning || rematchNews(match);
    const extra = [ratingChange(match), news].filter(Boolean).join(" · ");
    const [title, text] = [matchTitle(match), matchReason(match)];
    return { kind: "match", title, sum: gameSum(match), text, extra };
  }
  const followedByResult = live.state.result && live.state.game === shown.game;
  if (!shown.game_result || followedByResult) return null;
  return { kind: "game", title: gameTitle(match), sum: gameSum(match), text: gameReason(match) };
}

/** @param {Match} match */
function beforePlay(match) {
  const other = 1 - match.near;
  const { status, seats, one_device: isShared } = match.live;
  if (status !== "waiting" || seats[other].level !== null || isShared) {
    return {
      title: gettext("Setting up the dice"),
      text: gettext("Each side adds a secret seed, so that nobody can choose the rolls."),
    };
  }
  const waitingFor = fill(gettext("Waiting for %(name)s"), { name: match.name(other) });
  return {
    title: match.you === null ? gettext("Waiting for the players") : waitingFor,
    text: gettext("The match starts as soon as both players have this page open."),
  };
}
