/** What surrounds the board: the players' panels, the status and the tab's title. */

import { OFF, SEATS, parse, pips } from "../board/position.js";
import { announce } from "../board/speech.js";
import { find } from "../dom.js";
import { fill, gettext } from "../i18n.js";
import { pageTitle, setTitle } from "../title.js";
import { holidayNews } from "./days.js";
import { part, write } from "./page.js";
import { settings } from "./settings.js";
import { status } from "./wording.js";

/** @typedef {import("./model.js").Match} Match */

/** @type {(match: Match, seat: number) => HTMLElement} */
export const panelOf = (match, seat) => part(seat === match.near ? "near" : "far");

/**
 * @param {Match} match
 * @param {import("../board/board.js").Board} board
 * @param {() => boolean} awaitsConfirmation
 */
export function showPanels(match, board, awaitsConfirmation) {
  let absence = "";

  function render() {
    for (const seat of SEATS) showSeat(match, seat, board.scene.position);
    const { game, crawford, phase } = match.shown;
    part("crawford").hidden = !crawford;
    part("match").classList.toggle("is-crawford", crawford);
    write(part("game-number"), game ? fill(gettext("Game %(number)s"), { number: game }) : "");
    part("match").classList.toggle(
      "is-rolling",
      Boolean(match.shown.roll_due) && !match.isRollLate,
    );
    Object.assign(part("match").dataset, { phase, asked: match.asked, seq: match.live.seq });

    const away = SEATS.find((seat) => isMissed(match, seat)) ?? null;
    const missed =
      away === null ? "" : fill(gettext("%(name)s is disconnected."), { name: match.name(away) });
    if (missed && missed !== absence) announce(missed);
    absence = missed;

    const { warning, note } = match;
    const confirming = awaitsConfirmation();
    write(part("status"), confirming ? gettext("Confirm your play, or undo.") : status(match));
    // What has just happened matters more, until the absence is what holds the match up.
    const holdsUp =
      match.settled && [match.live.options.awaited, ...match.holdingUp].includes(away);
    const showsAbsence = Boolean(absence) && !warning && (holdsUp || !note);
    write(part("note"), showsAbsence ? absence : warning || holidayNews(match) || note);
    part("note").classList.toggle("is-warning", Boolean(warning) || showsAbsence);

    const awaited =
      match.reader !== null && match.live.options.awaited === match.reader && !match.isSending;
    setTitle(awaited || match.withheld ? [gettext("Your turn"), pageTitle].join(" · ") : pageTitle);
  }
  match.watch(render);
}

/** @type {(match: Match, seat: number) => boolean} */
const isMissed = (match, seat) => match.isAway(seat) && match.shown.game > 0 && !match.shown.result;

/**
 * @param {Match} match
 * @param {number} seat
 * @param {string[]} position
 */
function showSeat(match, seat, position) {
  const panel = panelOf(match, seat);
  /** @param {string} name */
  const field = (name) => find(`.seat-${name}`, HTMLElement, panel);
  const { name, rating } = match.live.seats[seat];
  const { score, cube, phase, turn } = match.shown;
  const answering = phase === "doubled" || phase === "resigning";
  panel.dataset.seat = String(seat);
  panel.setAttribute("aria-label", name);
  panel.classList.toggle("is-awaited", turn === (answering ? 1 - seat : seat));
  panel.classList.toggle("is-away", isMissed(match, seat));
  write(field("name"), name);
  write(field("rating"), rating === null ? "" : Math.round(rating));
  write(field("points"), score[seat]);
  write(field("pips"), fill(gettext("Pips %(count)s"), { count: pips(position, seat) }));
  write(field("off"), fill(gettext("Off %(count)s"), { count: parse(position)[seat][OFF] }));
  field("pips").hidden = !settings.pips;
  field("cube").hidden = cube.owner !== seat || phase === "doubled";
  write(field("cube-value"), cube.value);
}
