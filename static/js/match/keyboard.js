/** Keys beyond the board's own, where the focus goes, and the position read out on request. */

import { pips } from "../board/position.js";
import { announce, describePosition } from "../board/speech.js";
import { fill, gettext } from "../i18n.js";
import { clockText } from "./clocks.js";
import { focusIsAtPlay, onPress, part } from "./page.js";
import { about, score, status } from "./wording.js";

/** @typedef {import("./model.js").Match} Match */
/** @typedef {import("../board/board.js").Board} Board */

/**
 * @param {Match} match
 * @param {Board} board
 * @param {{proceed: () => void, double: () => void}} commands
 */
export function watchKeyboard(match, board, { proceed, double }) {
  const readPosition = () => announce(describeTable(match, board));
  let usesKeys = false;
  let wasAsked = false;

  addEventListener("pointerdown", () => (usesKeys = false));
  addEventListener("keydown", (event) => {
    usesKeys = true;
    const adrift = event.target === document.body || event.target === part("content");
    if (!adrift || event.repeat) return;
    if (["Enter", " "].includes(event.key)) proceed();
    else if (event.key.startsWith("Arrow") && !event.altKey && !event.metaKey) board.focus();
  });
  board.svg.addEventListener("keydown", ({ key, altKey, ctrlKey, metaKey }) => {
    if (altKey || ctrlKey || metaKey) return;
    if (key.toLowerCase() === "p") readPosition();
    if (key.toLowerCase() === "d") double();
  });
  onPress(part("read-position"), readPosition);

  match.watch(() => {
    const turnBegins = match.asked && !wasAsked;
    wasAsked = match.asked;
    if (turnBegins && match.shown.phase === "roll") announce(status(match));
    if (!usesKeys || !focusIsAtPlay() || !part("offer").hidden || !part("card").hidden) return;
    const adrift = document.activeElement?.matches("body, [hidden] *");
    if (turnBegins || adrift) board.focus();
  });
}

/**
 * Everything that a sighted player takes in at a glance.
 * @param {Match} match
 * @param {Board} board
 */
function describeTable(match, board) {
  const { shown, near } = match;
  const { position } = board.scene;
  const { value, owner } = shown.cube;
  const seats = [near, 1 - near];
  const names = seats.map((seat) =>
    seat === match.reader ? gettext("Your checkers") : match.name(seat),
  );
  const [first, second] = seats.map((seat) => pips(position, seat));
  const [mine, theirs] = seats.map((seat) => clockText(match, seat));
  const cube =
    owner === null
      ? gettext("The cube is in the centre.")
      : about(
          match,
          owner,
          [
            gettext("You own the cube at %(value)s."),
            gettext("%(name)s owns the cube at %(value)s."),
          ],
          { value },
        );
  const sentences = [
    status(match),
    describePosition(position, near, names),
    fill(gettext("Pips: %(first)s against %(second)s."), { first, second }),
    shown.cube_in_play && (shown.crawford ? gettext("This is the Crawford game.") : cube),
    score(match, shown),
    mine &&
      fill(gettext("Time left: %(first)s against %(second)s."), { first: mine, second: theirs }),
  ];
  return sentences.filter(Boolean).join(" ");
}
