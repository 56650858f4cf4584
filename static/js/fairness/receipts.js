/** This browser's side of the seed exchange, and its receipts: what it saw, and when. */

import { sharesUpTo } from "./chain.js";
import { SEALED_VERSION, VERSION, isHex256, newSeed, seatCommitment } from "./dice.js";
import { keys, load, makeTransient, remove, save, size } from "./store.js";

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
 * @property {number[]} [ai] In a sealed match, the seats that have no shares.
 * @property {string[]} [places] Where in a sealed match each share was released, from share 1.
 * @property {Breach} [broken]
 */

/** @typedef {{game: number, number: number}} Breach A roll that was released and not made there. */

// Seeds must go before receipts do, or an old one could be released under new commitments.
// A seed for a match by days must outlast weeks of other matches.
const KEPT_SEEDS = 200;
const KEPT_RECEIPTS = 300;
/** Characters. A browser may allow a site 2.5 million, and a sealed roll takes about 90. */
const KEPT_SIZE = 1_500_000;

/** @type {Map<string, Promise<string>>} Making a chain takes long enough to be asked for twice. */
const making = new Map();

/**
 * The commitment to send for a seat. Each seed is kept under its commitment, so whichever
 * of two tabs the server heard first, both can release the right one.
 * @param {string} match
 * @param {number} seat
 * @param {boolean} [sealed] Whether a new seed should be the start of a chain of shares.
 * @returns {Promise<string>}
 */
export async function commit(match, seat, sealed = false) {
  const start = `seed:${match}:${seat}:`;
  const [known] = keys(start);
  if (known) return known.slice(start.length);
  const made =
    making.get(start) ?? makeSeed(match, seat, sealed).finally(() => making.delete(start));
  making.set(start, made);
  return made;
}

/**
 * @param {string} match
 * @param {number} seat
 * @param {boolean} sealed
 */
async function makeSeed(match, seat, sealed) {
  const secret = sealed ? newSeed() : undefined;
  const seed = secret ? (await sharesUpTo(match, seat, secret))[0] : newSeed();
  const commitment = await seatCommitment(match, seat, seed);
  keepNewest("seed:", KEPT_SEEDS - 1);
  save(`seed:${match}:${seat}:${commitment}`, { seed, secret, at: Date.now() });
  return commitment;
}

/**
 * The end of the chain of shares behind a seat's commitment, if this browser has one.
 * @param {string} match
 * @param {number} seat
 * @param {string | null} commitment
 * @returns {string | undefined}
 */
export function secretOf(match, seat, commitment) {
  return load(`seed:${match}:${seat}:${commitment}`)?.secret;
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
 * @param {Commitments & {version?: number | null, ai?: number[]}} published
 * @returns {string | null} Null if this seat's commitment was not made in this browser, or if
 *   the seed was already released under other commitments, or if the version is not one that
 *   this browser asked for.
 */
export function release(match, seat, { server, seats, version = VERSION, ai = [] }) {
  if (seats.length !== 2 || ![server, ...seats].every(isHex256)) return null;
  const key = `seed:${match}:${seat}:${seats[seat]}`;
  const { seed, secret } = load(key) ?? {};
  // Only another person's older program can keep a match from being sealed.
  const isAgreed =
    version === SEALED_VERSION ? secret : version === VERSION && !(secret && ai.length);
  if (!seed || !version || !isAgreed) return null;

  const stored = receiptFor(match);
  if (stored) {
    const noted = [stored.version, stored.commitments.server, stored.commitments.seats];
    return `${noted}` === `${[version, server, seats]}` ? seed : null;
  }

  keepNewest("receipt:", KEPT_RECEIPTS - 1);
  makeRoom();
  const commitments = { server, seats };
  const ofSeal = version === SEALED_VERSION ? { ai, places: [] } : {};
  const receipt = { version, match, seat, commitments, at: Date.now(), ...ofSeal };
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
 * Change what the receipt of a sealed match says of its shares.
 * @param {string} match
 * @param {Pick<Receipt, "places" | "broken">} notes
 */
export function amend(match, notes) {
  const receipt = receiptFor(match);
  // A reload that forgets where a share was released must forget the secret too.
  if (!receipt || !store({ ...receipt, ...notes })) keys(`seed:${match}:`).forEach(makeTransient);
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

/** Drop the oldest receipts, and their seeds, until the rest leave room for a new match. */
function makeRoom() {
  let excess = keys("receipt:").reduce((sum, key) => sum + size(key), -KEPT_SIZE);
  for (const { match } of excess > 0 ? allReceipts().reverse() : []) {
    excess -= size(`receipt:${match}`);
    [...keys(`seed:${match}:`), `receipt:${match}`].forEach(remove);
    if (excess <= 0) return;
  }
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
