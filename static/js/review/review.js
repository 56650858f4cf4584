/** The review beside a replay. It fills in as the engine grades. */

import { find } from "../dom.js";
import { replay } from "../replay/replay.js";
import { fromServer, pause, unreadable } from "./advice.js";
import { attachChart } from "./chart.js";
import { Decision } from "./decision.js";
import { mistakeBeyond } from "./mistakes.js";

/** @typedef {import("./mistakes.js").Mistake} Mistake */

const POLL_PAUSE = 1000;
const LONGEST_PAUSE = 10_000;
const MARKS = {
  error: { symbol: "?", tone: "doubtful" },
  blunder: { symbol: "??", tone: "blunder" },
};

/** @param {string} id */
const part = (id) => find(`#${id}`, HTMLElement);
const url = replay.panel.dataset.url ?? "";
const whose = find("#whose-mistakes", HTMLSelectElement);
const decision = new Decision(part("review-decision"), replay);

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
  replay.mark(mistakes.map(({ seq, mark, label }) => [seq, { ...MARKS[mark], label }]));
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

/** @param {boolean} forward */
function step(forward) {
  // While the summary is shown, a mistake on the board has yet to be seen.
  const isUnseen = forward && replay.panels.current === "summary";
  const mistake = mistakeBeyond(chosenMistakes(), replay.seq - Number(isUnseen), forward);
  if (!mistake) return;
  replay.goTo(mistake.seq);
  replay.panels.show("verdict");
}

part("previous-mistake").addEventListener("click", () => step(false));
part("next-mistake").addEventListener("click", () => step(true));
whose.addEventListener("change", dimSteps);
replay.onChange((seq) => {
  moveCursor?.(seq);
  decision.show();
});
decision.show();
follow();
