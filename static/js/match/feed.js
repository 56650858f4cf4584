/** Keeps a match in step with the server's messages. */

import { noteRoll } from "../fairness/receipts.js";
import { recap } from "./days.js";

/** @typedef {import("./connection.js").Message} Message */
/** @typedef {import("./model.js").MatchEvent} MatchEvent */
/** @typedef {import("./model.js").Snapshot} Snapshot */

/** After missing more events than this, the board jumps to the present. */
const WORTH_SHOWING = 5;
const RECENT = 60;

/**
 * @param {import("./model.js").Match} match
 * @param {import("./stage.js").Stage} stage
 * @param {import("./connection.js").Connection} connection
 * @returns {(message: Message) => void}
 */
export function follow(match, stage, connection) {
  const sync = () => connection.send({ type: "sync" });

  /** @type {Record<string, (message: any) => void>} */
  const handlers = {
    /** @param {Snapshot} snapshot */
    snapshot(snapshot) {
      const missed = snapshot.seq - match.live.seq;
      if (missed < 0) return;
      if (snapshot.you !== match.live.you) return location.reload();
      match.live = snapshot;
      match.lostAt = null;
      match.clockReadAt = performance.now();
      noteRolls(snapshot.match, snapshot.recent);
      if (missed > WORTH_SHOWING) stage.jump();
      else if (missed > 0) stage.show(snapshot.recent.slice(-missed));
    },

    events({ first, seq, events, options, clock }) {
      if (seq <= match.live.seq) return;
      if (first !== match.live.seq + 1) return sync();
      const recent = [...match.live.recent, ...events].slice(-RECENT);
      Object.assign(match.live, { seq, options, clock, recent, state: events.at(-1).state });
      match.clockReadAt = performance.now();
      match.claimable = null;
      noteRolls(match.live.match, events);
      stage.show(events);
    },

    awaiting({ seq, options, clock }) {
      if (seq > match.live.seq) return sync();
      if (seq < match.live.seq) return;
      Object.assign(match.live, { options, clock });
      match.clockReadAt = performance.now();
    },

    heartbeat({ seq, revision, present, claimable }) {
      if (seq > match.live.seq || revision > match.live.revision) sync();
      match.live.seats.forEach((seat, number) => (seat.present = present[number]));
      match.claimable = claimable;
    },

    presence({ seat, present }) {
      match.live.seats[seat].present = present;
      if (present) match.claimable = null;
    },

    chat({ seat, text, key }) {
      const [{ chat }, line] = [match.live, { seat, text, key }];
      // The snapshot may have been read after the line was stored.
      const isKnown = key && chat.some((other) => JSON.stringify(other) === JSON.stringify(line));
      if (!isKnown) chat.push(line);
    },
  };

  noteRolls(match.live.match, match.live.recent);
  if (match.live.by_days && match.you !== null) recap(match, stage);
  else stage.jump();
  return (message) => {
    handlers[message.type]?.(message);
    match.changed();
  };
}

/**
 * @param {string} matchId
 * @param {MatchEvent[]} events
 */
function noteRolls(matchId, events) {
  for (const { kind, state, dice } of events) {
    if (dice && kind !== "play") noteRoll(matchId, state.game, state.rolls, dice);
  }
}
