/** The player's notices as this page knows them, whichever socket brings them. */

import { find } from "../dom.js";
import { countInTitle } from "../title.js";
import { hideBanner, showNotice } from "./banner.js";

/**
 * @typedef {object} Notice
 * @property {number} notice
 * @property {string} url
 * @property {string} text
 * @property {boolean} seen
 * @property {boolean} result
 */

/** After this long without a touch or a key, a page in view may have nobody in front of it. */
const IDLE_MS = 120_000;

/** @type {Map<number, Notice>} */
export const notices = new Map();
/** It fires `change` once the notices are known, and after each change. */
export const inbox = new EventTarget();

/** What the server has been told of each notice. @type {Map<number, string>} */
const reported = new Map();
/** Those that need no banner, or no more of it. @type {Set<number>} */
const shown = new Set();
const list = document.getElementById("notice-list");
const isMatch = document.getElementById("match") !== null;
/** @type {(message: {type: string, notices: number[]}) => void} */
let send = () => {};
let isKnown = false;
let isHeld = false;
let isBehind = false;
let activeAt = Date.now();

/** @param {typeof send} sender */
export function reportThrough(sender) {
  send = sender;
}

/**
 * Take a socket's message if it is about notices, and say whether it was.
 * @param {any} message
 */
export function hearNotices(message) {
  if (message.type === "notice") {
    notices.set(message.notice, message);
    // The page that a notice leads to says it better.
    if (message.seen || list || (isHere(message) && (isMatch || !isKnown))) {
      shown.add(message.notice);
    }
  } else if (message.type === "withdrawn") {
    notices.delete(message.notice);
  } else if (message.type === "standing") {
    for (const id of notices.keys()) if (!message.notices.includes(id)) notices.delete(id);
    // A report may have been lost with the last socket.
    reported.clear();
    isKnown = true;
  } else {
    return false;
  }
  render();
  return true;
}

/**
 * Keep the banner back, as while a clock runs. The bell and the title go on counting.
 * @param {boolean} held
 */
export function holdBanner(held) {
  if (held === isHeld) return;
  isHeld = held;
  if (held) hideBanner();
  render();
}

/**
 * While the board trails the server, the player has not seen what this page's own notices tell.
 * @param {boolean} behind
 */
export function holdReports(behind) {
  if (behind === isBehind) return;
  isBehind = behind;
  if (isKnown) report();
}

/** @param {Notice} notice */
const isHere = ({ url }) => url.split(/[?#]/)[0] === location.pathname;

export const isAttended = () => !document.hidden && Date.now() - activeAt < IDLE_MS;

function render() {
  if (!isKnown) return;
  const counted = [...notices.values()].filter((notice) => !(isMatch && isHere(notice)));
  showCount(counted.length);
  const news = counted.filter(({ notice }) => !shown.has(notice));
  const done = () => news.forEach(({ notice }) => shown.add(notice));
  // A page that seems idle shows it too, since a screen reader keeps most keys to itself.
  showNotice(isHeld || document.hidden ? undefined : news.at(-1), done, isAttended);
  report();
  inbox.dispatchEvent(new Event("change"));
}

/** @param {number} count */
function showCount(count) {
  const bell = document.getElementById("bell");
  if (!bell) return;
  const number = find(".bell-count", HTMLElement, bell);
  number.textContent = count ? String(count) : "";
  number.hidden = !count;
  bell.hidden = !count && "ifAny" in bell.dataset;
  countInTitle(count);
}

/** What a player has seen is not pushed or mailed to them, and a result that they read is cleared. */
function report() {
  if (!isAttended()) return;
  for (const type of ["seen", "read"]) {
    const due = [...notices.values()].filter(
      (notice) => reportOwed(notice) === type && reported.get(notice.notice) !== type,
    );
    const ids = due.map(({ notice }) => notice);
    for (const id of ids) reported.set(id, type);
    // A socket takes 4,096 bytes at a time.
    while (ids.length) send({ type, notices: ids.splice(0, 200) });
  }
}

/** @param {Notice} notice */
function reportOwed(notice) {
  if (isBehind && isHere(notice)) return null;
  if (notice.result && (list || isHere(notice))) return "read";
  return notice.seen ? null : "seen";
}

function noteActivity() {
  const wasIdle = !isAttended();
  activeAt = Date.now();
  if (wasIdle) render();
}

for (const type of ["pointerdown", "pointermove", "keydown", "wheel"]) {
  addEventListener(type, noteActivity, { passive: true, capture: true });
}
document.addEventListener("visibilitychange", () => {
  activeAt = Date.now();
  render();
});
