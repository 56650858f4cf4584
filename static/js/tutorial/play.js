/** Play a roll, just as in a match. */

import { Board } from "../board/board.js";
import { reason } from "../board/speech.js";
import { Turn } from "../board/turn.js";
import { offer } from "./exercise.js";

/** @type {import("./exercise.js").Kind} */
export function play(exercise, { position, dice, graph, solution, cube = null }) {
  const board = new Board(exercise.stage, { position, cube });
  const [undo, confirm] = [exercise.button("undo"), exercise.button("confirm")];
  /** @type {Turn} */
  let turn;

  function update() {
    offer(undo, exercise.open && turn.steps.length > 0);
    offer(confirm, exercise.open && turn.steps.length > 0);
  }

  // An unfinished play may be confirmed here, so that the rules can say what it lacks.
  async function submit() {
    if (!exercise.open) return;
    if (turn.steps.length === 0) return exercise.say(reason("must_play"), "bad");
    if (await exercise.submit(turn.steps.map((step) => step.join("/")).join(" "))) turn.stop();
    update();
  }

  undo.addEventListener("click", () => exercise.open && turn.undo());
  confirm.addEventListener("click", submit);

  return {
    reset() {
      turn?.stop();
      board.set({ position, lastPlay: null }, { animate: false });
      turn = new Turn(board, {
        seat: 0,
        dice,
        graph,
        onChange() {
          exercise.forgive();
          update();
        },
        onRefuse: (sentence) => exercise.say(sentence, "bad", { announced: true }),
        onConfirm: submit,
      });
      update();
    },
    show: () => turn.follow(solution.split(" ").map(readStep)),
  };
}

/**
 * @param {string} text
 * @returns {import("../board/position.js").Step}
 */
function readStep(text) {
  const [origin, target] = text.split("/").map(Number);
  return [origin, target];
}
