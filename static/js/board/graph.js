/** Reading the server's graph of a roll's steps. */

import { OFF } from "./position.js";

/** @typedef {import("./position.js").Step} Step */
/** @typedef {Record<string, Record<string, number | string>>} Node */
/** @typedef {{nodes: Node[], forced: Step[] | null}} Graph */
/** @typedef {{step: Step, die: number, node: number}} Move One die's step, and where it leads. */
/** @typedef {{code: string, point?: number}} Refusal */

/**
 * @param {Node} node
 * @param {number} origin
 * @param {number} die
 * @returns {Move | Refusal}
 */
export function attempt(node, origin, die) {
  const edge = node[die]?.[origin] ?? "no_checker";
  const target = Math.max(origin - die, OFF);
  if (typeof edge === "string") return { code: edge, point: target };
  return { step: [origin, target], die, node: edge };
}

/**
 * The places from which some die can move a checker.
 * @param {Node} node
 */
export function origins(node) {
  return Object.values(node).flatMap((edges) =>
    Object.keys(edges)
      .filter((origin) => typeof edges[origin] === "number")
      .map(Number),
  );
}

/**
 * Every place that the dice point one checker to: the fewest moves that take it there, or why not.
 * @param {Graph} graph
 * @param {number} start A node's index.
 * @param {number} origin
 * @param {number[]} dice Those still to play, the preferred one first.
 */
export function reach(graph, start, origin, dice) {
  /** @type {Map<number, Move[] | Refusal>} */
  const found = new Map();
  const orders = [dice, dice.toReversed()];
  for (let count = 1; count <= dice.length; count += 1) {
    for (const order of orders) {
      const used = order.slice(0, count);
      const target = Math.max(
        used.reduce((point, die) => point - die, origin),
        OFF,
      );
      const [known, way] = [found.get(target), walk(graph, start, origin, used)];
      if (!known || (Array.isArray(way) && !Array.isArray(known))) found.set(target, way);
    }
  }
  return found;
}

/**
 * @param {Graph} graph
 * @param {number} start
 * @param {number} origin
 * @param {number[]} dice
 * @returns {Move[] | Refusal}
 */
function walk(graph, start, origin, dice) {
  /** @type {Move[]} */
  const moves = [];
  for (const die of dice) {
    const last = moves.at(-1);
    const outcome = attempt(graph.nodes[last?.node ?? start], last?.step[1] ?? origin, die);
    if ("code" in outcome) return outcome;
    moves.push(outcome);
  }
  return moves;
}
