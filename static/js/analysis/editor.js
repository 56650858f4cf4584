/** Setting checkers up by tapping. Those that are not on the board wait in the tray. */

import { BAR, OFF, SEATS, START, parse, write } from "../board/position.js";
import { announce, describePlace } from "../board/speech.js";
import { find } from "../dom.js";
import { gettext } from "../i18n.js";

const EMPTY = SEATS.map(() => "f".padEnd(BAR + 1, "0"));

/**
 * @param {import("../board/board.js").Board} board Seat 0 is at its bottom.
 * @param {HTMLElement} tools Taps edit only while these are shown.
 * @param {(position: string[]) => void} change
 */
export function attachEditor(board, tools, change) {
  const note = find("#tool-note", HTMLElement);
  const instruction = note.textContent;
  find("#clear", HTMLElement).addEventListener("click", () => change(EMPTY));
  find("#start", HTMLElement).addEventListener("click", () => change(START));

  board.on("tap", ({ kind, point, seat }) => {
    if (tools.hidden || (kind !== "point" && kind !== "bar")) return;
    const tool = find(":checked", HTMLInputElement, tools).value;
    const sides = parse(board.scene.position);
    const places = kind === "bar" ? [BAR, BAR] : [point, BAR - point];
    /** @type {(owner: number, count: number) => void} */
    const place = (owner, count) => {
      sides[owner][places[owner]] += count;
      sides[owner][OFF] -= count;
    };

    const adding = SEATS.find((owner) => `${owner}` === tool);
    if (adding === undefined) {
      const owner = [seat, 1 - seat].find((each) => sides[each][places[each]] > 0);
      if (owner !== undefined) place(owner, -1);
    } else if (sides[adding][OFF] === 0) {
      note.textContent = gettext("All 15 of these checkers are on the board. Remove one first.");
      return announce(note.textContent);
    } else {
      if (kind === "point") place(1 - adding, -sides[1 - adding][places[1 - adding]]);
      place(adding, 1);
    }
    note.textContent = instruction;
    change(write(sides));
    announce(
      describePlace(board.scene, { kind, point, seat: kind === "bar" ? (adding ?? seat) : 0 }),
    );
  });
}
