/** A seat's chain of shares, as docs/sealed-dice.md defines it. */

import { SEALED_VERSION } from "./dice.js";
import { sha256Now } from "./hash.js";

/** The index of the share that is this browser's secret. Share 0 is the seat's seed. */
export const CHAIN_LENGTH = 8192;

/** Milliseconds of hashing before the page gets its turn. */
const SLICE = 6;

/** @type {Map<string, Promise<string[]>>} */
const chains = new Map();

/**
 * A seat's shares by their index, from its seed to this one. A page works each chain out once.
 * @param {string} match
 * @param {number} seat
 * @param {string} share
 */
export function sharesUpTo(match, seat, share, index = CHAIN_LENGTH) {
  const key = [match, seat, share, index].join();
  const chain = chains.get(key) ?? walk(match, seat, share, index);
  chains.set(key, chain);
  return chain;
}

/**
 * @param {string} match
 * @param {number} seat
 * @param {string} share
 * @param {number} index
 */
async function walk(match, seat, share, index) {
  const shares = [share];
  while (shares.length <= index) {
    await nextTask();
    const until = performance.now() + SLICE;
    do
      shares.push(
        sha256Now(`tavlino-dice-${SEALED_VERSION}|link|${match}|${seat}|${shares.at(-1)}`),
      );
    while (shares.length <= index && performance.now() < until);
  }
  return shares.reverse();
}

/** A timer would do, but a browser delays those of a hidden tab by a second each. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}
