/** What is drawn on a board to point something out. */

import { centreOf } from "./layout.js";
import { OFF, after, parse } from "./position.js";
import { shape } from "./svg.js";

/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Spot} Spot */
/** @typedef {import("./scene.js").Scene} Scene */

/** @type {(layout: Layout, scene: Scene) => SVGElement[]} */
export const marksUnder = (layout, scene) => [...tints(layout, scene), ...ghosts(layout, scene)];

/** @type {(layout: Layout, scene: Scene) => SVGElement[]} */
export const marksOver = (layout, scene) => [
  ...arrivals(layout, scene),
  ...targets(layout, scene),
  ...horseshoe(layout, scene),
  ...captions(layout, scene),
  ...arrows(layout, scene),
];

/** @type {(className: string, spot: Spot, radius: number) => SVGElement} */
const circle = (className, { x, y }, r) => shape("circle", className, { cx: x, cy: y, r });

/** @type {typeof marksOver} */
function tints(layout, scene) {
  return Object.entries(scene.tints).flatMap(([tone, points]) =>
    points.map((point) => shape("rect", `board-tint is-${tone}`, layout.box(scene.seat, point))),
  );
}

/**
 * The slots that the last play emptied (-1) or filled (1).
 * @param {Layout} layout
 * @param {Scene} scene
 * @param {number} sign
 */
function changedSlots(layout, { lastPlay, position }, sign) {
  if (!lastPlay) return [];
  const { seat, steps } = lastPlay;
  return parse(position)[seat].flatMap((count, place) => {
    /** @param {number} end */
    const stepsAt = (end) => steps.filter((step) => step[end] === place).length;
    const length = place === OFF ? 0 : sign * (stepsAt(1) - stepsAt(0));
    return Array.from({ length }, (_, nth) => (sign > 0 ? count - 1 - nth : count + nth))
      .filter((index) => index >= 0 && index < layout.capacity(place) - (count > 5 ? 1 : 0))
      .map((index) => layout.slot(seat, place, index));
  });
}

/** @type {typeof marksOver} */
const ghosts = (layout, scene) =>
  changedSlots(layout, scene, -1).map((spot) => circle("board-ghost", spot, 16));

/** @type {typeof marksOver} */
const arrivals = (layout, scene) =>
  changedSlots(layout, scene, 1).map((spot) => circle("board-arrival", spot, 5));

/** @type {typeof marksOver} */
function targets(layout, { targets, position }) {
  if (!targets) return [];
  const { seat, points } = targets;
  const counts = parse(position)[seat];
  return points.map((place) =>
    place === OFF
      ? shape("rect", "board-target", { ...layout.tray(seat), rx: 5 })
      : circle("board-target", layout.slot(seat, place, counts[place]), 18),
  );
}

/** @type {typeof marksOver} */
function arrows(layout, { arrows, position }) {
  return arrows.flatMap(({ seat, steps, tone }) =>
    steps.map(([origin, target], index) => {
      const counts = parse(after(position, seat, steps.slice(0, index)))[seat];
      const from = layout.slot(seat, origin, Math.max(counts[origin] - 1, 0));
      const to = layout.slot(seat, target, counts[target]);
      const length = Math.round(Math.hypot(to.x - from.x, to.y - from.y));
      const angle = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 1800) / Math.PI) / 10;
      return shape("path", tone ? `board-arrow is-${tone}` : "board-arrow", {
        d: `M0 -4H${length - 20}v-8l20 12l-20 12v-8H0a4 4 0 0 1 0 -8z`,
        transform: `translate(${from.x} ${from.y}) rotate(${angle})`,
      });
    }),
  );
}

/** @type {typeof marksOver} */
function horseshoe(layout, { path, seat }) {
  if (path === null) return [];
  const [home, bend, far] = [1, 10, 12].map((point) => layout.pointX(point));
  const [start, end] = [path === seat, path !== seat].map((top) => layout.inward(top, 130));
  const back = Math.sign(bend - home) * 22;
  const curve = `C${far} ${start} ${far} ${end} ${bend} ${end}`;
  const d = `M${home} ${start}H${bend}${curve}H${home}m${back} -18l${-back} 18l${back} 18`;
  return [shape("path", "board-path-edge", { d }), shape("path", "board-path", { d })];
}

/** @type {typeof marksOver} */
function captions(layout, scene) {
  return Object.entries(scene.captions).map(([key, words]) => {
    const quadrant = Number(key);
    const { x, y } = centreOf(layout.half(quadrant === 1 || quadrant === 4));
    return shape("text", "board-caption", { x, y: y + (quadrant > 2 ? -16 : 16) }, words);
  });
}
