/** Setting checkers up by tapping. Those that are not on the board wait in the tray. */

import { BAR, START, ownNumber } from "../board/position.js";
import { announce, describePlace } from "../board/speech.js";
import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { EMPTY, withChecker, withoutChecker } from "./setup.js";

/**
 * @param {import("../board/board.js").Board} board
 * @param {HTMLElement} tools Taps edit only while these are shown.
 * @param {(position: string[]) => void} change
 */
export function attachEditor(board, tools, change) {
  const note = find("#tool-note", HTMLElement);
  const instruction = note.textContent;
  find("#clear", HTMLElement).addEventListener("click", () => change(EMPTY));
  find("#start", HTMLElement).addEventListener("click", () => change(START));

  board.on("tap", ({ kind, point, seat: tapped }) => {
    if (tools.hidden || (kind !== "point" && kind !== "bar")) return;
    const tool = find(":checked", HTMLInputElement, tools).value;
    const seat = tool === "remove" ? tapped : Number(tool);
    const place = kind === "bar" ? BAR : ownNumber({ kind, point, seat }, board.scene.seat, seat);
    const edit = tool === "remove" ? withoutChecker : withChecker;
    const position = edit(board.scene.position, seat, place);
    if (!position) {
      note.textContent = gettext("All 15 of these checkers are on the board. Remove one first.");
      return announce(note.textContent);
    }
    note.textContent = instruction;
    change(position);
    announce(describePlace(board.scene, { kind, point, seat }));
  });
}
