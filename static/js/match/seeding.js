/** This page's part in the exchange of seeds that comes before the first roll. */

import { SEATS } from "../board/position.js";
import { find } from "../dom.js";
import { commit, holdsSeed, noteCancelled, release, secretOf } from "../fairness/receipts.js";
import { gettext } from "../i18n.js";
import { write } from "./page.js";

const READY_EVERY = 2000;

/**
 * @param {import("./model.js").Match} match
 * @param {import("./connection.js").Connection} connection
 */
export function exchangeSeeds(match, connection) {
  /** @type {import("./model.js").Snapshot | undefined} */
  let handled;

  function sayReady() {
    const waiting = match.you !== null && match.live.status === "waiting";
    if (waiting && !document.hidden) connection.send({ type: "ready" });
  }

  const ai = SEATS.filter((seat) => match.live.seats[seat].level !== null);
  const wantsSeal = ai.length > 0 || match.live.sealed;
  // The chain of shares is made while the match still waits for its players.
  if (wantsSeal && match.you !== null && match.live.status === "waiting") {
    commit(match.live.match, match.you, true);
  }

  /** @param {number} seat */
  async function takePart(seat) {
    const { match: id, fairness } = match.live;
    const seats = fairness.seats.map(({ commitment }) => commitment ?? "");
    if (!seats[seat]) {
      const commitment = await commit(id, seat, wantsSeal);
      const sealed = Boolean(secretOf(id, seat, commitment));
      connection.send({ type: "commit", seat, commitment, sealed });
    }
    if (!seats.every(Boolean)) return;
    const [server, { version }] = [fairness.server.commitment ?? "", fairness];
    const seed = release(id, seat, { server, seats, version, ai });
    if (seed) connection.send({ type: "seed", seat, seed });
    else if (holdsSeed(id, seat, seats[seat]))
      match.warn(
        gettext("The server changed the terms of the dice, so this browser keeps its seed."),
      );
    else if (!match.live.by_days)
      match.warn(gettext("Your seed is in another browser. Open the match there."));
  }

  // Each step is safe to repeat, so every snapshot resumes the exchange from where it stands.
  match.watch(() => {
    if (handled === match.live) return;
    handled = match.live;
    showCommitments(handled.fairness);
    sayReady();
    if (match.you !== null && handled.status === "seeding") {
      for (const seat of handled.one_device ? SEATS : [match.you]) takePart(seat);
    }
    if (handled.status === "cancelled") noteCancelled(handled.match);
  });
  setInterval(sayReady, READY_EVERY);
  document.addEventListener("visibilitychange", sayReady);
}

/** @param {import("./model.js").Snapshot["fairness"]} fairness */
function showCommitments({ seats }) {
  seats.forEach(({ commitment }, seat) => {
    write(find(`#commitment-${seat}`, HTMLElement), commitment ?? gettext("Not published yet"));
  });
}
