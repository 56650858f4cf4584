/** When the match page keeps a notice back, and when it offers to send them. */

import { holdBanner, holdReports } from "../notices/inbox.js";
import { tidyPushes } from "../notices/push.js";

/** @param {import("./model.js").Match} match */
export function mindNotices(match) {
  let wasAsked = false;

  function update() {
    const { you, status, clock, by_days: isByDays, options } = match.live;
    // The turn can come back at any moment, so the banner waits for the whole of a timed match.
    const isTimed = Boolean(clock) && !isByDays && !["finished", "cancelled"].includes(status);
    holdBanner(you !== null && isTimed);
    holdReports(!match.settled || match.isSending);
    const waits = () => match.live.status === "playing" && match.live.options.awaited !== you;
    if (isByDays && wasAsked && waits()) {
      import("../notices/offer.js").then(
        ({ offerToNotify }) => offerToNotify(waits),
        () => {},
      );
    }
    wasAsked = you !== null && options.awaited === you;
  }
  tidyPushes();
  match.watch(update);
  update();
}
