/** Offering pushes, or else mail, to a player who has just begun to wait for someone. */

import { html } from "../dom.js";
import { gettext } from "../i18n.js";
import { hideBanner, isBannerFree, showBanner } from "./banner.js";
import { RefusalError, isOlder, obstacle, pushState, stamp, turnOn } from "./push.js";

const ANSWERED_AT = "notifications-offered-at";
const PAUSE_MS = 30 * 86_400_000;

let hasOffered = false;

/** @param {() => boolean} [isStillApt] Asked once the server has answered. */
export async function offerToNotify(isStillApt = () => true) {
  if (hasOffered || !isOlder(ANSWERED_AT, PAUSE_MS)) return;
  hasOffered = true;
  const state = await pushState().catch(() => null);
  if (!state || state.on || !isBannerFree() || !isStillApt()) return;
  const content = obstacle() ? state.could_mail && mailOffer() : pushOffer(state.key);
  if (content) showBanner(content, () => stamp(ANSWERED_AT));
}

/** @param {unknown} error */
export function whyNot(error) {
  const reason = error instanceof RefusalError && error.message;
  return reason || gettext("That did not work. Check your connection and try again.");
}

/** @param {string} key */
function pushOffer(key) {
  const words = html("p", {}, gettext("Get a notification when it is your turn?"));
  const button = html("button", { class: "button small", type: "button" }, gettext("Notify me"));
  button.addEventListener("click", async () => {
    button.disabled = true;
    try {
      if (!(await turnOn(key))) stamp(ANSWERED_AT);
      hideBanner();
    } catch (error) {
      words.textContent = whyNot(error);
      button.disabled = false;
    }
  });
  return html("div", { class: "cluster spread" }, words, button);
}

function mailOffer() {
  const link = html(
    "a",
    { href: "/notices/settings/" },
    gettext("Get an e-mail when it is your turn"),
  );
  link.addEventListener("click", () => stamp(ANSWERED_AT));
  return link;
}
