/** A quiet banner with one thing to say. It takes no focus and makes no sound. */

import { html, svg } from "../dom.js";
import { gettext } from "../i18n.js";

/** @typedef {{url: string, text: string}} Notice */

const SHOWN_MS = 8000;

// A live region must be in the page before its text is.
const place = document.body.appendChild(
  html("div", { class: "banner-place", id: "banner", "aria-live": "polite" }),
);
/** @type {Notice | undefined} */
let showing;
let onClose = () => {};
let timer = 0;
/** Where the focus was before it entered the banner. @type {HTMLElement | SVGElement | undefined} */
let cameFrom;

place.addEventListener("focusin", ({ relatedTarget: from }) => {
  if ((from instanceof HTMLElement || from instanceof SVGElement) && !place.contains(from))
    cameFrom = from;
});

/**
 * Show a notice for a few seconds, or take away the one that is shown.
 * @param {Notice | undefined} notice
 * @param {() => void} done Called when the player closes it or its time is up.
 * @param {() => boolean} isAttended Its time runs only while someone seems to be there.
 */
export function showNotice(notice, done, isAttended) {
  if (notice && notice !== showing) {
    showBanner(html("a", { href: notice.url }, notice.text), done);
    showing = notice;
    let wasAttended = isAttended();
    timer = setInterval(() => {
      if (wasAttended && isAttended() && !place.matches(":hover, :focus-within")) close();
      wasAttended = isAttended();
    }, SHOWN_MS);
  } else if (!notice && showing) {
    hideBanner();
  }
}

/**
 * @param {HTMLElement} content
 * @param {() => void} done Called when the player closes it.
 */
export function showBanner(content, done) {
  hideBanner();
  const cross = svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" });
  cross.append(svg("path", { d: "m6 6 12 12M18 6 6 18" }));
  const attributes = { class: "button quiet square", type: "button" };
  const button = html(
    "button",
    { ...attributes, "aria-label": gettext("Close this notice") },
    cross,
  );
  button.addEventListener("click", close);
  place.append(html("div", { class: "banner" }, content, button));
  onClose = done;
}

export function hideBanner() {
  clearInterval(timer);
  showing = undefined;
  if (place.contains(document.activeElement)) cameFrom?.focus({ preventScroll: true });
  place.replaceChildren();
}

export const isBannerFree = () => !place.hasChildNodes();

function close() {
  hideBanner();
  onClose();
}
