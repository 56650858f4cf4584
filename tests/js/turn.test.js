import { announced } from "./page.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { reach } from "../../static/js/board/graph.js";
import { BAR, OFF, parse } from "../../static/js/board/position.js";
import { Turn } from "../../static/js/board/turn.js";
import { UnseenBoard } from "./doubles.js";
import { turnIn, wholeMatch } from "./server.js";

const START = { 24: 2, 13: 5, 8: 3, 6: 5 };

function begin(mine, theirs, dice) {
  const { position, graph } = turnIn(mine, theirs, dice);
  const [board, heard] = [new UnseenBoard({ position }), []];
  const onRefuse = (sentence) => heard.push(sentence);
  const onConfirm = () => heard.push("confirm");
  const turn = new Turn(board, { seat: 0, dice, graph, onRefuse, onConfirm });
  return { board, turn, graph, heard, position };
}

test("a tap plays the higher die, and after a tap on the dice the other", () => {
  const { board, turn } = begin(START, START, [2, 5]);
  board.tap(13);
  assert.deepEqual([turn.steps, board.scene.dice.used], [[[13, 8]], [true, false]]);
  turn.undo();
  board.tap("dice", 13);
  assert.deepEqual([turn.steps, board.scene.dice.values], [[[13, 11]], [2, 5]]);
});

test("a tap plays the other die when the first is blocked", () => {
  const { board, turn } = begin(START, START, [2, 5]);
  board.tap(24);
  assert.deepEqual(turn.steps, [[24, 22]]);
});

test("the dice confirm a turn only once it is complete", () => {
  const { board, turn, heard } = begin(START, START, [3, 3]);
  board.tap(13, 13, 8, "dice");
  assert.deepEqual([turn.complete, heard], [false, []]);
  board.tap(8, 6, "dice");
  assert.deepEqual([turn.steps.length, heard, board.scene.movable.points], [4, ["confirm"], []]);
});

test("undoing a hit brings the checker back from the bar", () => {
  const { board, turn, position } = begin({ 13: 7, 11: 8 }, { 15: 1, 8: 7, 7: 7 }, [3, 1]);
  board.tap(13);
  assert.equal(parse(board.scene.position)[1][BAR], 1);
  assert.equal(announced().at(-1), "Moved from 13 to 10 with a hit. Left to play: 1.");
  turn.undo();
  assert.deepEqual(board.scene.position, position);
});

test("a refused tap gives the reason for each die, and moves nothing", () => {
  const { board, heard, position } = begin({ 25: 1, 13: 2, 4: 12 }, { 6: 2, 1: 13 }, [6, 5]);
  board.tap(13, 10);
  assert.deepEqual([heard, board.scene.position], [["bar_first", "no_checker"], position]);
});

test("a paused or stopped turn ignores taps", () => {
  const { board, turn } = begin(START, START, [3, 1]);
  turn.paused = true;
  board.tap(8);
  turn.paused = false;
  turn.stop();
  board.tap(8);
  assert.deepEqual([turn.steps, board.scene.movable, board.hand], [[], null, null]);
});

test("a drag reaches a point by both dice in whichever order is open", () => {
  const ways = reach(begin(START, START, [5, 6]).graph, 0, 24, [5, 6]);
  assert.deepEqual(ways.get(19), { code: "blocked", point: 19 });
  assert.deepEqual(
    ways.get(13).map(({ die }) => die),
    [6, 5],
  );
});

test("a drag to the tray spends as few dice as it can", () => {
  const ways = reach(begin({ 4: 2, 3: 2 }, { 6: 15 }, [1, 4]).graph, 0, 4, [1, 4]);
  assert.deepEqual(
    ways.get(OFF).map(({ step }) => step),
    [[4, OFF]],
  );
});

test("each play of a whole match can be made, by either seat, and ends where the server says", async () => {
  let roll;
  for (const event of wholeMatch()) {
    if (event.graph) roll = event;
    if (event.kind !== "play") continue;
    const board = new UnseenBoard({ position: roll.state.position });
    const turn = new Turn(board, { seat: event.seat, dice: roll.dice, graph: roll.graph });
    await turn.follow(event.steps);
    assert.deepEqual([turn.complete, board.scene.position], [true, event.state.position]);
  }
});
