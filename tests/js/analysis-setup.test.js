import assert from "node:assert/strict";
import { test } from "node:test";

import * as setups from "../../static/js/analysis/setup.js";
import { BAR, OFF, START, parse } from "../../static/js/board/position.js";

const OPENING = Object.freeze({
  bottom: START[0],
  top: START[1],
  turn: 1,
  phase: "move",
  first_die: 1,
  second_die: 3,
  cube: 1,
  owner: "centred",
  bottom_score: 0,
  top_score: 0,
  length: 7,
  crawford: false,
  jacoby: false,
});
const cubeOf = ({ cube, owner }) => [cube, owner];

test("the board shows the dice high first, blank dice before a roll, and a double on offer", () => {
  const scene = (decision) => setups.sceneOf(setups.withDecision(OPENING, decision));
  assert.deepEqual(scene("26").dice, { seat: 1, values: [6, 2] });
  assert.deepEqual(scene("roll").dice.values, [0, 0]);
  assert.equal(scene("doubled").dice, null);
  assert.deepEqual(scene("doubled").cube, { value: 2, owner: null, offered: true });
  assert.equal(setups.sceneOf(setups.withOwner(OPENING, "none")).cube, null);
  assert.equal(setups.decisionOf(OPENING), "31");
});

test("the cube's value and owner never contradict each other", () => {
  const owned = setups.withOwner(OPENING, "0");
  assert.deepEqual(cubeOf(owned), [2, 0]);
  assert.deepEqual(cubeOf(setups.withCube(owned, 8)), [8, 0]);
  assert.deepEqual(cubeOf(setups.withCube(owned, 1)), [1, "centred"]);
  assert.deepEqual(cubeOf(setups.withOwner(owned, "centred")), [1, "centred"]);
  assert.deepEqual(cubeOf(setups.withCube(OPENING, 4)), [4, 1]);
});

test("Crawford needs match point and a cube at rest, and Jacoby needs money play", () => {
  const asked = { length: 7, bottom_score: 6, top_score: 2, crawford: true, jacoby: true };
  const crawford = setups.withScore(setups.withOwner(OPENING, "0"), asked);
  assert.deepEqual([crawford.crawford, crawford.jacoby, crawford.cube], [true, false, 1]);
  assert.equal(setups.withOwner(crawford, "1").crawford, false);
  assert.equal(setups.withScore(OPENING, { ...asked, length: 9 }).crawford, false);
  const money = setups.withScore(OPENING, { ...asked, length: 0 });
  assert.deepEqual([money.crawford, money.jacoby, money.bottom_score], [false, true, 0]);
});

test("after a play the other side is about to roll", () => {
  const next = setups.afterPlay(OPENING, [
    [8, 5],
    [6, 5],
  ]);
  assert.deepEqual([next.turn, next.phase, next.bottom], [0, "roll", START[0]]);
  assert.equal(parse([next.top])[0][5], 2);
});

test("a checker comes from the tray and sends the other colour there", () => {
  assert.equal(setups.withChecker(START, 0, 4), null);
  const [light, dark] = parse(setups.withChecker(setups.withoutChecker(START, 0, 6), 0, 19));
  assert.deepEqual([light[6], light[19], light[OFF]], [4, 1, 0]);
  assert.deepEqual([dark[6], dark[OFF]], [0, 5]);
});

test("the bar holds both colours, and a removal takes whichever is there", () => {
  const both = setups.withChecker(setups.withChecker(setups.EMPTY, 0, BAR), 1, BAR);
  const onBar = (position) => parse(position).map((side) => side[BAR]);
  assert.deepEqual(onBar(both), [1, 1]);
  assert.deepEqual(onBar(setups.withoutChecker(both, 1, BAR)), [1, 0]);
  assert.equal(parse(setups.withoutChecker(START, 0, 1))[1][24], 1);
  assert.deepEqual(setups.withoutChecker(START, 0, 2), START);
});
