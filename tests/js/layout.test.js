import "./page.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { Layout, centreOf } from "../../static/js/board/layout.js";
import { pieceAt, placeAt } from "../../static/js/board/locate.js";
import { BAR, OFF, ownNumber } from "../../static/js/board/position.js";
import { OPENING_SCENE, faces, spend } from "../../static/js/board/scene.js";

const ROOMS = [
  [320, 350],
  [360, 420],
  [500, 386],
  [1030, 868],
];
const layouts = ROOMS.flatMap(([width, height]) =>
  [0, 1].flatMap((seat) =>
    [false, true].map((mirrored) => new Layout({ width, height }, { seat, mirrored })),
  ),
);

test("a tap on any checker finds its place, on every screen and from both sides", () => {
  assert.deepEqual(new Set(layouts.map(({ tall }) => tall)), new Set([true, false]));
  for (const layout of layouts) {
    for (const seat of [0, 1]) {
      for (let place = OFF; place <= BAR; place++) {
        for (const index of [0, 4, 14]) {
          const found = placeAt(layout, layout.slot(seat, place, index));
          assert.equal(ownNumber(found, layout.seat, seat), place);
        }
      }
    }
  }
});

test("home is at the bottom right, unless the board is mirrored", () => {
  for (const layout of layouts) {
    const { x, y } = centreOf(layout.box(layout.seat, 1));
    assert.deepEqual([x > layout.middle.x, y > layout.middle.y], [!layout.mirrored, true]);
  }
});

test("the dice and the cube are found where they are drawn, and only while they are", () => {
  const [dice, cube] = [
    { seat: 0, values: [3, 1] },
    { value: 1, owner: null },
  ];
  for (const layout of layouts) {
    const spots = [layout.die(0, 1, 2), layout.cube(cube)];
    const found = (scene) => spots.map((spot) => pieceAt(layout, scene, spot));
    assert.deepEqual(found({ ...OPENING_SCENE, dice, cube }), ["dice", "cube"]);
    assert.deepEqual(found(OPENING_SCENE), [null, null]);
  }
});

test("doublets show four dice, but not as an opening tie or before they are rolled", () => {
  const rolls = [
    { seat: 0, values: [2, 2] },
    { seat: null, values: [2, 2] },
    { seat: 0, values: [0, 0] },
  ];
  assert.deepEqual(
    rolls.map((dice) => faces(dice).length),
    [4, 2, 2],
  );
});

test("bearing off dims the smallest die that is enough", () => {
  const dice = spend({ seat: 0, values: [6, 4] }, [3, OFF]);
  assert.deepEqual(
    [dice.used, spend(dice, [2, OFF]).used],
    [
      [false, true],
      [true, true],
    ],
  );
});
