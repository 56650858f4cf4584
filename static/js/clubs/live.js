/**
 * Keeps a tournament's page current. What everyone sees is fetched at each change, and the
 * visitor's own part only when its stamp says that it has changed.
 */

import { find } from "../dom.js";
import { read, watch } from "../lobby/watch.js";
import { foldBrackets, openBrackets } from "./bracket.js";
import { isInUse, swapIn } from "./swap.js";

// What has just moved under a finger is not what it aimed at.
const SETTLE_MS = 400;
const CONTROLS = "#own, #matters, #awaiting";

const event = find("#event", HTMLElement);
const offline = find("#offline", HTMLElement);
let revision = find("[data-revision]", HTMLElement).dataset.revision ?? "";
/** @type {Map<Element, number>} */
const movedAt = new Map();

/**
 * @param {Response} response
 * @returns {Promise<Document>}
 */
async function parse(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * @param {Document} page
 * @returns {boolean} Whether every part could be shown.
 */
function show(page) {
  const parts = [...page.querySelectorAll("[data-live]")];
  const free = parts.filter(({ id }) => !isInUse(id));
  const changed = free.filter(swapIn).map(({ id }) => id);
  // A change moves its own part, and those below it.
  const controls = [...event.querySelectorAll(CONTROLS)];
  const first = controls.findIndex(({ id }) => changed.includes(id));
  if (first >= 0) for (const part of controls.slice(first)) movedAt.set(part, Date.now());
  markVisitor();
  foldBrackets();
  return free.length === parts.length;
}

async function refresh() {
  const address = new URL(String(event.dataset.source), location.href);
  address.searchParams.set("since", revision);
  const response = await fetch(address, { signal: AbortSignal.timeout(10_000) });
  // The pairing has been drawn again, or the visitor may no longer see the tournament.
  if ([403, 404, 410].includes(response.status)) return location.assign(location.pathname);
  if (!response.ok) throw new Error(`The tournament answered ${response.status}`);
  if (response.status !== 204) {
    const page = await parse(response);
    const latest = page.querySelector("[data-revision]")?.getAttribute("data-revision") ?? "";
    if (show(page)) revision = latest;
  }
  await refreshOwnPart();
}

async function refreshOwnPart() {
  if (!event.dataset.own || isInUse("own")) return;
  const { me, stamp } = find("#own", HTMLElement).dataset;
  const stamps = JSON.parse(String(find("[data-stamps]", HTMLElement).dataset.stamps));
  if (stamps[String(me)] !== stamp) show(await parse(await read(event.dataset.own)));
}

function markVisitor() {
  const me = document.getElementById("own")?.dataset.me;
  for (const each of event.querySelectorAll(`[data-entrant="${me}"]`)) each.classList.add("is-me");
}

/** A link to a round names its tab. */
function openInPlace() {
  const tab = document.getElementById(`tab-${location.hash.slice(1)}`);
  if (tab instanceof HTMLInputElement) {
    tab.checked = true;
    tab.scrollIntoView();
  }
  openBrackets();
}

/** Entering or reporting loads the page again, and a screen reader should go on from its result. */
function returnToOwnPart() {
  const own = document.getElementById("own");
  const hasActed = document.referrer === location.href;
  if (!own || !hasActed || document.querySelector(".messages, .notice.bad")) return;
  own.tabIndex = -1;
  own.focus({ preventScroll: true });
}

event.addEventListener(
  "click",
  (click) => {
    const part = click.target instanceof Element && click.target.closest(CONTROLS);
    if (part && click.detail && Date.now() - (movedAt.get(part) ?? 0) < SETTLE_MS)
      click.preventDefault();
  },
  { capture: true },
);

markVisitor();
openInPlace();
returnToOwnPart();
watch({
  path: `/ws/t/${event.dataset.id}/`,
  refresh,
  followsEveryone: true,
  gatherMs: 300,
  onConnection: (online) => (offline.hidden = online),
});
