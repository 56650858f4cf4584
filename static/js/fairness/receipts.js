/** This browser's side of the seed exchange, and its receipts: what it saw, and when. */

import { VERSION, isHex256, newSeed, seatCommitment } from "./dice.js";
import { keys, load, makeTransient, remove, save } from "./store.js";

/**
 * @typedef {object} Commitments
 * @property {string} server
 * @property {string[]} seats
 */

/**
 * @typedef {object} Receipt
 * @property {number} version
 * @property {string} match
 * @property {number} seat
 * @property {Commitments} commitments As published before this browser released its seed.
 * @property {number} at When they were stored, in milliseconds since 1970.
 * @property {number[][]} rolls Each roll seen: game, number and the two dice.
 * @property {boolean} cancelled
 */

// Seeds must go before receipts do, or an old one could be released under new commitments.
// A seed for a match by days must outlast weeks of other matches.
const KEPT_SEEDS = 200;
const KEPT_RECEIPTS = 300;

/**
 * The commitment to send for a seat. Each seed is kept under its commitment, so whichever
 * of two tabs the server heard first, both can release the right one.
 * @param {string} match
 * @param {number} seat
 * @returns {Promise<string>}
 */
export async function commit(match, seat) {
  const start = `seed:${match}:${seat}:`;
  const [known] = keys(start);
  if (known) return known.slice(start.length);
  const seed = newSeed();
  const commitment = await seatCommitment(match, seat, seed);
  keepNewest("seed:", KEPT_SEEDS - 1);
  save(start + commitment, { seed, at: Date.now() });
  return commitment;
}

/**
 * Whether the seed behind a seat's commitment is in this browser.
 * @param {string} match
 * @param {number} seat
 * @param {string} commitment
 */
export function holdsSeed(match, seat, commitment) {
  return Boolean(load(`seed:${match}:${seat}:${commitment}`));
}

/**
 * Store the published commitments as the receipt, and only then give up the seed.
 * @param {string} match
 * @param {number} seat
 * @param {Commitments} published
 * @returns {string | null} Null if this seat's commitment was not made in this browser, or if
 *   the seed was already released under other commitments.
 */
export function release(match, seat, { server, seats }) {
  if (seats.length !== 2 || ![server, ...seats].every(isHex256)) return null;
  const key = `seed:${match}:${seat}:${seats[seat]}`;
  const seed = load(key)?.seed;
  if (!seed) return null;

  const stored = receiptFor(match)?.commitments;
  if (stored) return `${stored.server},${stored.seats}` === `${server},${seats}` ? seed : null;

  keepNewest("receipt:", KEPT_RECEIPTS - 1);
  const commitments = { server, seats };
  const receipt = { version: VERSION, match, seat, commitments, at: Date.now() };
  // A reload that forgets the receipt must forget the seed too.
  if (!store({ ...receipt, rolls: [], cancelled: false })) makeTransient(key);
  return seed;
}

/**
 * Add a roll to the receipt, if there is one. Different dice for one number are both kept.
 * @param {string} match
 * @param {number} game
 * @param {number} number
 * @param {readonly number[]} dice In the order that the server sent them.
 */
export function noteRoll(match, game, number, dice) {
  const receipt = receiptFor(match);
  const seen = [game, number, ...dice];
  if (!receipt || receipt.rolls.some((roll) => `${roll}` === `${seen}`)) return;
  store({ ...receipt, rolls: [...receipt.rolls, seen] });
}

/**
 * Remember that a match was cancelled, if this browser had released its seed.
 * @param {string} match
 */
export function noteCancelled(match) {
  const receipt = receiptFor(match);
  if (receipt) store({ ...receipt, cancelled: true });
}

/**
 * @param {string} match
 * @returns {Receipt | null}
 */
export function receiptFor(match) {
  const receipt = load(`receipt:${match}`);
  return Array.isArray(receipt?.rolls) && Array.isArray(receipt.commitments?.seats)
    ? receipt
    : null;
}

/** @returns {Receipt[]} Newest first. */
export function allReceipts() {
  return keys("receipt:")
    .flatMap((key) => receiptFor(key.slice("receipt:".length)) ?? [])
    .sort((first, second) => second.at - first.at);
}

/** @param {Receipt} receipt */
function store(receipt) {
  return save(`receipt:${receipt.match}`, receipt);
}

/**
 * @param {string} start
 * @param {number} count
 */
function keepNewest(start, count) {
  const all = keys(start);
  if (all.length <= count) return;
  all
    .map((key) => ({ key, at: load(key)?.at ?? 0 }))
    .sort((first, second) => second.at - first.at)
    .slice(count)
    .forEach(({ key }) => remove(key));
}
