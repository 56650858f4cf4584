/** Seeds, commitments and rolls, as docs/fair-dice.md defines them. */

import { hex, hmacSha256, sha256 } from "./hash.js";

export const VERSION = 1;
export const SEALED_VERSION = 2;

const PREFIX = `tavlino-dice-${VERSION}`;
// The largest multiple of 6 that a byte can hold, so that no face is favoured.
const FAIR_BYTES = 252;

/**
 * Whether this has the only form that a seed or a commitment may take.
 * @param {unknown} value
 * @returns {value is string}
 */
export function isHex256(value) {
  return typeof value === "string" && /^[0-9a-f]{64}$/.test(value);
}

export function newSeed() {
  return hex(crypto.getRandomValues(new Uint8Array(32)));
}

/** @param {string} seed */
export async function serverCommitment(seed) {
  return hex(await sha256(seed));
}

/**
 * @param {string} match
 * @param {number} seat
 * @param {string} seed
 */
export async function seatCommitment(match, seat, seed) {
  return hex(await sha256(`${PREFIX}|seat|${match}|${seat}|${seed}`));
}

/**
 * @param {string[]} seeds The server's, and then each seat's seed or, if sealed, its share.
 * @param {number} game
 * @param {number} number
 * @param {number} [version]
 * @returns {Promise<number[]>}
 */
export async function roll([server, first, second], game, number, version = VERSION) {
  const message = `tavlino-dice-${version}|roll|${first}|${second}|${game}|${number}`;
  const digest = await hmacSha256(server, message);
  return [...digest]
    .filter((byte) => byte < FAIR_BYTES)
    .slice(0, 2)
    .map((byte) => (byte % 6) + 1);
}
