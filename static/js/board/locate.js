/** What lies under a spot on the board. Every target is as large as its neighbours allow. */

import { around } from "./layout.js";
import { BAR, OFF, SEATS } from "./position.js";
import { POINTS } from "./scenery.js";
import { faces } from "./scene.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Spot} Spot */
/** @typedef {import("./position.js").Place} Place */

/** @type {(box: import("./layout.js").Box, spot: Spot, margin?: number) => boolean} */
const holds = (box, { x, y }, margin = 0) =>
  Math.abs(x - box.x - box.width / 2) <= box.width / 2 + margin &&
  Math.abs(y - box.y - box.height / 2) <= box.height / 2 + margin;

/**
 * @param {Layout} layout
 * @param {import("./scene.js").Scene} scene
 * @param {Spot} spot
 * @returns {"cube" | "dice" | null}
 */
export function pieceAt(layout, { cube, dice }, spot) {
  // An owned cube stands on the bar, between two columns.
  const reach = cube?.owner === null || cube?.offered ? 64 : layout.frame.bar;
  if (cube && holds(around(layout.cube(cube), reach, 64), spot)) return "cube";
  if (!dice || dice.seat === null) return null;
  const row = around(layout.die(dice.seat, 0, 1), faces(dice).length * 56 + 8, 60);
  return holds(row, spot) ? "dice" : null;
}

/**
 * @param {Layout} layout
 * @param {Spot} spot
 * @returns {Place | null}
 */
export function placeAt(layout, spot) {
  const { seat, frame, height } = layout;
  const tray = SEATS.find((owner) => holds(layout.tray(owner), spot, 4));
  if (tray !== undefined) return { kind: "tray", point: OFF, seat: tray };

  // A column reaches over its number to the edge of the board.
  const within = { x: spot.x, y: Math.min(Math.max(spot.y, frame.end), height - frame.end) };
  const top = spot.y < height / 2;
  const beyondEnd = layout.tall && Math.abs(within.y - spot.y) > 24;
  const point = POINTS.find((candidate) => holds(layout.box(seat, candidate), within, 0.01));
  const pastHome = layout.across(spot.x) > layout.edge(beyondEnd ? 6 : 12);
  if (pastHome) return { kind: "tray", point: OFF, seat: top ? 1 - seat : seat };
  if (beyondEnd) return null;
  if (point) return { kind: "point", point, seat };
  const onBar = Math.abs(spot.x - layout.middle.x) <= frame.bar / 2;
  return onBar ? { kind: "bar", point: BAR, seat: top ? seat : 1 - seat } : null;
}
