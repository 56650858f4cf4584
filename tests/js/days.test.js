import "./page.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { save } from "../../static/js/fairness/store.js";
import { beforePlayByDays } from "../../static/js/match/days.js";

/** Each seat has taken so many of its two steps: to commit, and to release its seed. */
function title(...steps) {
  save("seed:m:0:mine", { seed: "kept" });
  const live = {
    match: "m",
    fairness: { seats: steps.map((taken) => ({ commitment: taken ? "mine" : null })) },
    seats: steps.map((taken) => ({ has_released: taken === 2 })),
  };
  return beforePlayByDays({ you: 0, live, name: () => "Jon" }).title;
}

test("a player is told to leave only while the next step is the opponent's", () => {
  assert.deepEqual([title(1, 0), title(2, 1)], Array(2).fill("Waiting for Jon"));
  const busy = [title(0, 1), title(1, 1), title(1, 2), title(2, 2)];
  assert.deepEqual(busy, Array(4).fill("Setting up the dice"));
});
