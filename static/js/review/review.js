/** The review beside a replay. It fills in as the engine grades. */

import { announce } from "../board/speech.js";
import { find } from "../dom.js";
import { replay } from "../replay/replay.js";
import { fromServer, pause, unreadable } from "./advice.js";
import { attachChart } from "./chart.js";
import { Decision } from "./decision.js";

/** @typedef {{seq: number, seat: number, mark: "error" | "blunder", label: string}} Mistake */

const POLL_PAUSE = 1000;
const LONGEST_PAUSE = 10_000;
const MARKS = {
  error: { symbol: "?", tone: "doubtful" },
  blunder: { symbol: "??", tone: "blunder" },
};

/** @param {string} id */
const part = (id) => find(`#${id}`, HTMLElement);
const url = find(".review", HTMLElement).dataset.url ?? "";
const whose = find("#whose-mistakes", HTMLSelectElement);
const opensOnReview = new URLSearchParams(location.search).has("review");
const decision = new Decision(part("review-decision"), url, replay);

/** @type {Mistake[]} */
let mistakes = [];
/** @type {((seq: number) => void) | null} */
let moveCursor = null;

async function follow() {
  let graded = -1;
  let wait = POLL_PAUSE;
  for (;;) {
    const response = await fetch(`${url}?graded=${graded}`).catch(() => null);
    const review = response?.ok ? await response.json().catch(() => null) : null;
    if (!review) {
      part("review-progress").replaceChildren(unreadable(response));
      if (response?.status === 404) return;
    } else {
      part("review-progress").replaceChildren(...fromServer(review.progress));
      if (review.mistakes) show(review);
      if (graded < 0 && opensOnReview && isStacked()) reveal();
      if (review.settled) return;
    }
    wait = review?.mistakes ? POLL_PAUSE : Math.min(wait * 1.3, LONGEST_PAUSE);
    graded = review?.graded ?? graded;
    await pause(wait);
  }
}

/** @param {{chart: string, summary: string, mistakes: Mistake[], seat: number | null}} review */
function show(review) {
  part("review-chart").replaceChildren(...fromServer(review.chart));
  part("review-summary").replaceChildren(...fromServer(review.summary));
  moveCursor = review.chart ? attachChart(find(".chances", HTMLElement), replay) : null;
  moveCursor?.(replay.seq);
  ({ mistakes } = review);
  for (const { seq, mark, label } of mistakes) replay.mark(seq, { ...MARKS[mark], label });
  if (part("review-steps").hidden) whose.value = `${review.seat ?? ""}`;
  part("review-steps").hidden = mistakes.length === 0;
  dimSteps();
  decision.refresh();
}

function chosenMistakes() {
  return mistakes.filter(({ seat }) => ["", `${seat}`].includes(whose.value));
}

function dimSteps() {
  for (const id of ["previous-mistake", "next-mistake"]) {
    part(id).ariaDisabled = `${chosenMistakes().length === 0}`;
  }
}

/**
 * Past the last mistake comes the first again.
 * @param {boolean} forward
 */
function step(forward) {
  const ordered = forward ? chosenMistakes() : chosenMistakes().reverse();
  const beyond = ordered.find(({ seq }) =>
    forward ? seq > replay.seq || (seq === replay.seq && !decision.started) : seq < replay.seq,
  );
  const mistake = beyond ?? ordered[0];
  if (!mistake) return;
  replay.goTo(mistake.seq);
  decision.show();
  announce(mistake.label);
  if (isStacked()) reveal();
}

function reveal() {
  (decision.started ? replay.board.element : replay.panel).scrollIntoView();
}

/** On a phone the panel lies under the board, and there is room for little else. */
function isStacked() {
  const [panel, board] = [replay.panel, replay.board.element].map((each) =>
    each.getBoundingClientRect(),
  );
  return panel.left < board.right;
}

part("previous-mistake").addEventListener("click", () => step(false));
part("next-mistake").addEventListener("click", () => step(true));
whose.addEventListener("change", dimSteps);
replay.onChange((seq) => {
  moveCursor?.(seq);
  decision.show();
});
part("flip").addEventListener("click", () => decision.started && decision.show());

// Until a move is chosen, the summary comes first.
if (replay.seq !== replay.events[0].seq || location.hash === `#m${replay.seq}`) decision.show();
follow();
