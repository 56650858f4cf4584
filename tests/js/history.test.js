import "./page.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { writePlay } from "../../static/js/board/notation.js";
import { History } from "../../static/js/match/history.js";
import { wholeMatch } from "./server.js";

const events = wholeMatch();
const begin = () => new History(["Ada", "Bo"]);

test("every legal play of a whole match is written as the server writes it, in any order", () => {
  const written = [];
  for (const { state, plays = [] } of events) {
    for (const [steps, expected] of plays) {
      for (const order of [steps, steps.toReversed()]) {
        assert.equal(writePlay(state.position, state.turn, order), expected);
      }
      written.push(expected);
    }
  }
  for (const form of [/^bar\//, /\/off/, /\*\//, /\*\(2\)/, /\(4\)/]) {
    assert.ok(
      written.some((play) => form.test(play)),
      `no play is like ${form}`,
    );
  }
});

test("each decision is listed once, in order and in its player's column", () => {
  const history = begin();
  history.add(events, events.length);
  const turns = history.rows.filter(({ number }) => number);
  const seats = turns.flatMap(({ cells }) => [0, 1].filter((seat) => cells[seat]));
  const decisions = events.filter(({ kind }) => !/roll|opening|game_|match_/.test(kind));
  assert.deepEqual(
    seats,
    decisions.map(({ seat }) => seat),
  );
  const cells = turns.flatMap((row) => row.cells);
  for (const words of ["Doubles to 2", "Takes", "Drops", "Rejects the resignation"]) {
    assert.ok(cells.includes(words), words);
  }
  assert.ok(cells.some((cell) => /^\d\d: no move$/.test(cell)));
});

test("each game has its heading, numbers of its own and its result", () => {
  const history = begin();
  history.add(events, events.length);
  const second = history.rows.findIndex(({ cells }) => cells[0] === "Game 2");
  assert.match(history.rows[second - 1].cells[0], /^(Ada|Bo) wins \d+ points?/);
  assert.equal(history.rows[second + 1].number, 1);
});

test("overlapping runs give the same list as the stored events without their rolls", () => {
  const [live, late] = [begin(), begin()];
  for (let last = 1; last <= events.length; last++) {
    assert.ok(live.follow(events.slice(Math.max(last - 12, 0), last), last));
  }
  late.add(
    events.filter(({ kind }) => !/roll|opening/.test(kind)),
    events.length,
  );
  assert.deepEqual(live.rows, late.rows);
});

test("a run after a gap is not taken, and neither is an old one", () => {
  const history = begin();
  assert.equal(history.follow(events.slice(1, 13), 13), false);
  assert.deepEqual(history.rows, []);
  history.add(events.slice(0, 30), 30);
  const rows = structuredClone(history.rows);
  assert.ok(history.follow(events.slice(8, 20), 20));
  assert.deepEqual([history.rows, history.seq], [rows, 30]);
});
