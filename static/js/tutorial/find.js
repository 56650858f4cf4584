/** Tap a place on the board. */

import { Board } from "../board/board.js";

/** @type {import("./exercise.js").Kind} */
export function findPoint(exercise, { position, points }) {
  const board = new Board(exercise.stage, { position });
  board.on("tap", async ({ point }) => {
    const right = await exercise.submit(String(point));
    if (right !== null) board.set({ tints: right ? { good: points } : { bad: [point] } });
  });
  return {
    reset: () => board.set({ tints: {} }),
    show: () => board.set({ tints: { focus: points } }),
  };
}
