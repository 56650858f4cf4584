/** Plays in standard notation. A test holds this to the server's `games.formats.notation`. */

import { BAR, OFF, hits } from "./position.js";

/** @param {number} point */
const name = (point) => ({ [BAR]: "bar", [OFF]: "off" })[point] ?? `${point}`;

/**
 * The higher points first, and a longer route before its own beginning.
 * @param {number[]} first
 * @param {number[]} second
 */
const descending = (first, second) =>
  first.map((point, index) => (second[index] ?? -1) - point).find(Boolean) ??
  second.length - first.length;

/**
 * Such as `bar/22* 13/8(2) 6/off`. A checker's stops are named only where it hits.
 * @param {import("./position.js").Position} position Before the play.
 * @param {number} seat
 * @param {import("./position.js").Step[]} steps
 */
export function writePlay(position, seat, steps) {
  /** @type {number[][]} */
  const paths = [];
  for (const [origin, target] of steps.toSorted(descending)) {
    const path = paths.find((each) => each.at(-1) === origin);
    if (path) path.push(target);
    else paths.push([origin, target]);
  }

  const blots = new Set(steps.map(([, to]) => to).filter((to) => hits(position, seat, to)));
  const passed = new Set([...blots].filter((blot) => paths.every((path) => path.at(-1) !== blot)));
  const routes = paths.map((path) =>
    path.filter((point, at) => at === 0 || at === path.length - 1 || passed.delete(point)),
  );

  const words = [];
  for (const [index, route] of routes.sort(descending).entries()) {
    if (`${route}` === `${routes[index - 1]}`) continue;
    const count = routes.filter((other) => `${other}` === `${route}`).length;
    const names = route.map((point, at) => name(point) + (at && blots.delete(point) ? "*" : ""));
    words.push(names.join("/") + (count > 1 ? `(${count})` : ""));
  }
  return words.join(" ");
}
