/** Recomputing a dice record, and holding it against the replay and this browser's receipt. */

import {
  SEALED_VERSION,
  VERSION,
  isHex256,
  roll,
  seatCommitment,
  serverCommitment,
} from "../fairness/dice.js";
import { checkSeal, sharesOf } from "./seal.js";

/**
 * @typedef {object} Party
 * @property {string | null} commitment
 * @property {string | null} seed
 * @property {string | null} [share] In a sealed match, a seat's last share.
 * @property {number} [index] That share's.
 */

/**
 * @typedef {object} DiceRecord
 * @property {number} version
 * @property {string} match
 * @property {Party} server
 * @property {Party[]} seats
 * @property {number[][][]} games
 * @property {string[]} [places] In a sealed match, where each roll was made.
 */

/**
 * @typedef {object} ShownRoll A roll as the replay shows it.
 * @property {number} seq
 * @property {number} game
 * @property {number | null} seat
 * @property {number[]} dice
 * @property {boolean} opening
 * @property {number[] | null} closed For a roller on the bar, the dice that cannot enter.
 */

/**
 * @typedef {object} Roll One place in the order of rolls, and what each source has there.
 * @property {number} game
 * @property {number} number
 * @property {number[]} [recorded]
 * @property {ShownRoll} [shown]
 * @property {number[][]} seen
 * @property {number[]} [fair]
 * @property {"seeds" | "replay" | "receipt" | "share" | "place"} [differsFrom] What the record
 *   disagrees with: the last two are a share that this browser released, and where it did.
 */

/**
 * @typedef {object} Findings Parties count from the server, 0, to seat 1, which is 2.
 * @property {Party[]} parties
 * @property {number[]} changedCommitments The parties whose commitment the receipt contradicts.
 * @property {number[]} wrongSeeds The parties whose seed does not give their commitment.
 * @property {number[]} wrongShares The parties whose last share is not one that they can have.
 * @property {boolean} changedVersion Whether the receipt has another.
 * @property {Roll[]} rolls
 * @property {import("./seal.js").SealFindings | null} seal Null unless the match was sealed.
 */

/**
 * Whether this is the record of this match, in a form that is known.
 * @param {any} record
 * @param {string} matchId
 * @returns {record is DiceRecord}
 */
export function isRecordOf(record, matchId) {
  /** @type {(list: unknown, test: (item: any) => boolean, length?: number) => boolean} */
  const all = (list, test, length) =>
    Array.isArray(list) && list.length === (length ?? list.length) && list.every(test);
  return (
    [VERSION, SEALED_VERSION].includes(record?.version) &&
    record.match === matchId &&
    Boolean(record.server) &&
    all(record.seats, Boolean, 2) &&
    all(record.games, (rolls) => all(rolls, (dice) => all(dice, Number.isInteger, 2)))
  );
}

/**
 * @param {DiceRecord} record
 * @param {ShownRoll[] | null} shown Null while the match has no replay.
 * @param {import("../fairness/receipts.js").Receipt | null} receipt
 * @param {number[]} [ai] The seats that the page shows as the AI's.
 * @returns {Promise<Findings>}
 */
export async function check(record, shown, receipt, ai = []) {
  const parties = [record.server, ...record.seats];
  const stored = receipt && [receipt.commitments.server, ...receipt.commitments.seats];
  const rolls = lineUp(record, shown ?? [], receipt?.rolls ?? []);

  const wrongSeeds = [];
  for (const [party, { seed, commitment }] of parties.entries()) {
    // Only the server's seed may be missing once there are rolls.
    if (seed === null && (party === 0 || !rolls.length)) continue;
    const fits = isHex256(seed) && (await commitmentOf(record.match, party, seed)) === commitment;
    if (!fits) wrongSeeds.push(party);
  }

  const seeds = parties.map((party) => party.seed).filter(isHex256);
  const machines = [...ai, ...(receipt?.ai ?? [])];
  const chains = await Promise.all([0, 1].map((seat) => sharesOf(record, seat, machines)));
  const wrongShares = rolls.length ? [1, 2].filter((party) => !chains[party - 1]) : [];
  const canRecompute = seeds.length === parties.length && !wrongSeeds.length && !wrongShares.length;
  await Promise.all(
    rolls.map(async (place, earlier) => {
      const shares = chains.map((chain) => chain?.[Math.min(earlier + 1, chain.length - 1)] ?? "");
      if (canRecompute) {
        place.fair = await roll([seeds[0], ...shares], place.game, place.number, record.version);
      }
      /** @param {number[] | undefined} dice */
      const differs = (dice) => `${dice}` !== `${place.recorded}`;
      if (place.fair && place.recorded && differs(place.fair)) place.differsFrom = "seeds";
      else if (shown && differs(place.shown?.dice)) place.differsFrom = "replay";
      else if (place.seen.some(differs)) place.differsFrom = "receipt";
    }),
  );
  const changedCommitments = [...parties.keys()].filter(
    (party) => stored && stored[party] !== parties[party].commitment,
  );
  const changedVersion = receipt !== null && receipt.version !== record.version;
  const isSealed = record.version === SEALED_VERSION;
  const seal = isSealed ? checkSeal(record, rolls, receipt, machines) : null;
  return { parties, changedCommitments, wrongSeeds, wrongShares, changedVersion, rolls, seal };
}

/**
 * @param {string} match
 * @param {number} party
 * @param {string} seed
 */
function commitmentOf(match, party, seed) {
  return party === 0 ? serverCommitment(seed) : seatCommitment(match, party - 1, seed);
}

/**
 * Every place where any of the three sources has a roll, in order.
 * @param {DiceRecord} record
 * @param {ShownRoll[]} shown
 * @param {number[][]} seen
 */
function lineUp(record, shown, seen) {
  /** @type {Map<string, Roll>} */
  const places = new Map();
  /** @type {(game: number, number: number) => Roll} */
  const at = (game, number) => {
    const place = places.get(`${game} ${number}`) ?? { game, number, seen: [] };
    places.set(`${game} ${number}`, place);
    return place;
  };
  record.games.forEach((rolls, game) =>
    rolls.forEach((dice, index) => (at(game + 1, index + 1).recorded = dice)),
  );
  /** @type {number[]} */
  const counts = [];
  for (const rolled of shown) {
    counts[rolled.game] = (counts[rolled.game] ?? 0) + 1;
    at(rolled.game, counts[rolled.game]).shown = rolled;
  }
  for (const [game, number, ...dice] of seen) at(game, number).seen.push(dice);
  return [...places.values()].sort((a, b) => a.game - b.game || a.number - b.number);
}
