/** This page's part in a sealed match: releasing each share when it is due, and showing the seal. */

import { announce } from "../board/speech.js";
import { sharesUpTo } from "../fairness/chain.js";
import { SEALED_VERSION } from "../fairness/dice.js";
import { receiptFor, secretOf } from "../fairness/receipts.js";
import { Witness } from "../fairness/witness.js";
import { fill, gettext, pgettext } from "../i18n.js";
import { onPress, part, write } from "./page.js";

/** @typedef {import("./model.js").Match} Match */
/** @typedef {"no_secret" | "out_of_turn" | "broken"} Obstacle */

/** Milliseconds before a roll counts as late, and before the player is asked to go on unsealed. */
const LATE = 1000;
const ASK_AFTER = 3000;

/**
 * @param {Match} match
 * @param {import("./connection.js").Connection} connection
 * @param {import("./actions.js").Actions} actions
 */
export function keepSeal(match, connection, actions) {
  const { match: id, you: seat } = match.live;
  const witness = new Witness(id);
  /** @type {import("./model.js").Options | undefined} */
  let handled;
  /** @type {[import("./model.js").Snapshot?, number?]} A new snapshot may need a share again. */
  let sent = [];
  /** @type {number | null} The sequence number of the `roll_due` that is being timed. */
  let timed = null;
  /** @type {number[]} */
  let timers = [];
  let isAsking = false;

  function answer() {
    const { live } = match;
    const { share } = live.options;
    const receipt = seat === null ? null : receiptFor(id);
    const isMine = seat !== null && receipt?.version === SEALED_VERSION;
    const secret = isMine && secretOf(id, seat, receipt.commitments.seats[seat]);
    if (isMine) witness.see(live.recent, live.seq);
    // After a reload, the chain is worked out again before a roll has to wait for it.
    const shares = secret && !live.state.result && sharesUpTo(id, seat, secret);
    const isBroken =
      isMine && (Boolean(witness.broken) || live.fairness.version !== SEALED_VERSION);
    showSeal(match, isBroken, Boolean(secret) && witness.isOvertakenBy(live.state));

    match.withheld = null;
    if (seat === null || !share?.from.includes(seat)) return;
    const { index } = share;
    if (!shares || isBroken || !witness.allows(index, live.seq, live.state)) {
      if (isAsking) match.withheld = isBroken ? "broken" : shares ? "out_of_turn" : "no_secret";
    } else if (sent[0] !== live || sent[1] !== index) {
      sent = [live, index];
      shares.then((chain) =>
        connection.request({ type: "share", id: `share-${index}`, index, share: chain[index] }),
      );
    }
  }

  function time() {
    const due = match.live.options.share ? match.live.seq : null;
    if (due === timed) return;
    [timed, isAsking, match.isRollLate] = [due, false, false];
    timers.forEach(clearTimeout);
    if (due === null) return;
    timers = [LATE, ASK_AFTER].map((delay) =>
      setTimeout(() => {
        [isAsking, match.isRollLate] = [delay === ASK_AFTER, true];
        answer();
        match.changed();
      }, delay),
    );
  }

  onPress(part("unseal"), () => actions.send({ type: "unseal" }));
  // The share goes out as soon as the roll is due, while the board still shows what came before.
  match.watch(() => {
    if (handled === match.live.options) return;
    handled = match.live.options;
    time();
    answer();
  });
}

/**
 * The question for a player whose device cannot release the roll.
 * @param {Obstacle} obstacle
 * @returns {import("./cards.js").Card}
 */
export function unsealCard(obstacle) {
  const text = {
    no_secret: gettext(
      "The dice were sealed with a secret that this browser does not have. Open the match where you began it, or go on here.",
    ),
    out_of_turn: gettext(
      "The server asked for a roll out of turn, so this browser has not released it.",
    ),
    broken: gettext(
      "The server changed the match after this browser had released a roll. Do not trust these dice.",
    ),
  }[obstacle];
  const cost = gettext("Without the seal, the server could know the coming rolls.");
  return { kind: "unseal", title: gettext("Go on without the seal?"), text: `${text} ${cost}` };
}

/**
 * @param {Match} match
 * @param {boolean} isBroken
 * @param {boolean} isOvertaken Whether rolls were made without this browser, whatever the server says.
 */
function showSeal(match, isBroken, isOvertaken) {
  const { you, sealed: isAsked, fairness } = match.live;
  const unsealed = [0, 1].filter(
    (seat) => fairness.unsealed?.includes(seat) || (isOvertaken && seat === you),
  );
  let [state, label, text] = ["", "", ""];
  if (isBroken) {
    [state, label] = ["broken", gettext("Seal broken")];
    text = gettext("The server has not kept to the rules of the seal. Do not trust these dice.");
  } else if (unsealed.length) {
    [state, label] = ["open", pgettext("dice", "Unsealed")];
    text = unsealed.map((seat) => describeUnsealing(match, seat)).join(" ");
  } else if (fairness.version === SEALED_VERSION) {
    [state, label] = ["sealed", pgettext("dice", "Sealed")];
    text = gettext(
      "These dice are sealed: nobody, the server included, can know a roll until each player's device has released it.",
    );
  } else if (isAsked && fairness.version) {
    [state, label] = ["open", pgettext("dice", "Unsealed")];
    text = gettext(
      "These dice are not sealed, because a player's program did not offer to seal them.",
    );
  }
  if (text === part("seal-text").textContent) return;
  part("seal").hidden = part("seal-text").hidden = !state;
  part("seal").dataset.state = state;
  write(part("seal-label"), label);
  write(part("seal-text"), text);
  if (state && state !== "sealed") announce(text);
}

/**
 * @param {Match} match
 * @param {number} seat
 */
function describeUnsealing(match, seat) {
  if (seat !== match.live.you) {
    return fill(gettext("%(name)s has gone on without the seal."), { name: match.name(seat) });
  }
  return gettext(
    "The match has gone on without your seal. Unless you chose that yourself, do not trust these dice.",
  );
}
