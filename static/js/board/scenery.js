/** The parts of the board that do not move: frame, felt, points, trays and numbers. */

import { BAR, SEATS } from "./position.js";
import { shape } from "./svg.js";

export const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);

/**
 * @param {import("./layout.js").Layout} layout
 * @param {import("./scene.js").Scene["numbering"]} numbering
 */
export function drawScenery(layout, numbering) {
  const { width, height, middle } = layout;
  const halves = [layout.half(false), layout.half(true)];
  const numbered = numbering === "none" ? [] : POINTS;
  return [
    shape("rect", "board-frame", { width, height, rx: 12 }),
    shape("line", "board-hinge", { x1: middle.x, x2: middle.x, y2: height }),
    ...halves.map((half) => shape("rect", "board-felt", half)),
    ...POINTS.map((point) =>
      shape("polygon", point % 2 ? "board-point is-odd" : "board-point", {
        points: layout.triangle(point),
      }),
    ),
    ...halves.map((half) => shape("rect", "board-lip", half)),
    ...SEATS.map((seat) => shape("rect", "board-tray", { ...layout.tray(seat), rx: 5 })),
    ...numbered.map((point) => {
      const number = numbering === "top" ? BAR - point : point;
      return shape("text", "board-number", layout.number(point), String(number));
    }),
  ];
}
