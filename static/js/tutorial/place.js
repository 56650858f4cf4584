/** Put checkers on an empty board, one for each tap. */

import { Board } from "../board/board.js";
import { BAR, write } from "../board/position.js";
import { announce } from "../board/speech.js";
import { find } from "../dom.js";
import { fill, gettext } from "../i18n.js";
import { offer } from "./exercise.js";

/** @type {import("./exercise.js").Kind} */
export function place(exercise, data) {
  const [earlier, solution] = [data.placed, data.solution].map(numbers);
  const board = new Board(exercise.stage);
  const undo = exercise.button("undo");
  const left = find(".left-to-place", HTMLElement, exercise.element);
  /** @type {number[]} */
  let placed = [];

  /** @param {number[]} points */
  function put(points) {
    placed = points;
    const [mine, theirs] = [Array(BAR + 1).fill(0), Array(BAR + 1).fill(0)];
    for (const point of [...earlier, ...placed]) mine[point] += 1;
    board.set({ position: write([mine, theirs]) }, { animate: false });
    const count = solution.length - placed.length;
    left.textContent = fill(gettext("Checkers left to place: %(count)s"), { count });
    offer(undo, placed.length > 0);
  }

  board.on("tap", async ({ kind, point }) => {
    if (kind !== "point" || !exercise.open) return;
    exercise.forgive();
    // A tap after a full set, wrong or shown, begins a new one.
    put(placed.length < solution.length ? [...placed, point] : [point]);
    announce(left.textContent ?? "");
    if (placed.length < solution.length) return;
    if (await exercise.submit(placed.join(" "))) offer(undo, false);
  });
  undo.addEventListener("click", () => exercise.open && put(placed.slice(0, -1)));

  return {
    reset() {
      board.set({ tints: {} });
      put([]);
    },
    show() {
      board.set({ tints: { focus: [...new Set(solution)] } });
      put(solution);
      left.textContent = gettext("Now place them yourself.");
    },
  };
}

/** @param {string} text */
function numbers(text) {
  return text.split(" ").filter(Boolean).map(Number);
}
