/** One position to solve, on the board or with a cube action. */

import { Board } from "../board/board.js";
import { Turn } from "../board/turn.js";
import { find, readJson } from "../dom.js";
import { actionFields, ask, failure, fromServer, thinking } from "../review/advice.js";
import { showVerdict, tieArrows } from "../review/verdict.js";

const { seat, state, graph } = readJson("problem");
const surface = find("#board", HTMLElement);
const form = find("#answer", HTMLFormElement);
const outcome = find("#outcome", HTMLElement);
const refusal = find("#refusal", HTMLElement);
const scene = {
  position: state.position,
  dice: state.dice && { seat, values: state.dice },
  cube: state.cube_in_play ? shownCube() : null,
};
const board = new Board(surface, { ...scene, seat, mirrored: "mirrored" in surface.dataset });
const turn = graph && !form.hidden ? beginTurn() : null;

function shownCube() {
  const offered = state.phase === "doubled";
  return { ...state.cube, value: state.cube.value * (offered ? 2 : 1), offered };
}

function beginTurn() {
  const [undo, confirm] = ["#undo", "#confirm"].map((id) => find(id, HTMLButtonElement));
  const begun = new Turn(board, {
    seat,
    dice: state.dice,
    graph,
    onChange({ steps, complete }) {
      undo.disabled = steps.length === 0;
      confirm.disabled = !complete;
      refusal.hidden = true;
    },
    onRefuse(sentence) {
      refusal.textContent = sentence;
      refusal.hidden = false;
    },
    onConfirm: () => form.requestSubmit(confirm),
  });
  undo.addEventListener("click", () => begun.undo());
  return begun;
}

/** @param {boolean} waiting */
function wait(waiting) {
  form.inert = waiting;
  if (turn) turn.paused = waiting;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { value } = /** @type {HTMLButtonElement} */ (event.submitter);
  wait(true);
  outcome.replaceChildren(thinking());
  const answer = await ask(form.action, actionFields(value, turn?.steps));
  wait(false);
  if (answer.error) return outcome.replaceChildren(failure(answer.error));
  if (answer.again) {
    turn?.reset();
    return outcome.replaceChildren(...fromServer(answer.html));
  }
  const made = turn ? [{ seat, steps: turn.steps, tone: /** @type {const} */ ("good") }] : [];
  turn?.stop();
  form.hidden = true;
  board.set(scene);
  showVerdict(outcome, answer.html, (arrows) => board.set({ arrows: arrows ?? made }));
  (document.getElementById("next") ?? outcome).focus({ preventScroll: true });
});
// A puzzle that is over comes with its answer.
if (form.hidden) tieArrows(outcome, (arrows) => board.set({ arrows: arrows ?? [] }));
// The form means nothing without this script, so it is inert until now.
wait(false);
