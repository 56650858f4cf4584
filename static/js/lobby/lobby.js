/** The lobby's page: the server draws the lists, and this swaps in those that have changed. */

import { find } from "../dom.js";
import { read, watch } from "./watch.js";

// A row that has just moved under a finger is not the one that it aimed at.
const SETTLE_MS = 500;

const lobby = find("#lobby", HTMLElement);
const offline = find("#offline", HTMLElement);
const title = document.title;
let movedAt = 0;
let isLeaving = false;

/** @param {Element} list */
function swapIn(list) {
  const shown = find(`#${list.id}`, HTMLElement);
  if (shown.isEqualNode(list)) return;
  const focused = shown.contains(document.activeElement) && document.activeElement?.id;
  const places = acceptButtons();
  shown.replaceChildren(...list.childNodes);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  if (places && !acceptButtons().startsWith(places)) movedAt = Date.now();
}

function acceptButtons() {
  return [...lobby.querySelectorAll("[id^=accept-]")].map(({ id }) => id).join();
}

async function refresh() {
  const markup = await (await read(String(lobby.dataset.lists))).text();
  const fresh = new DOMParser().parseFromString(markup, "text/html");
  const summons = fresh.querySelector("#summons")?.getAttribute("href");
  if (summons && !isLeaving) {
    isLeaving = true;
    location.assign(summons);
  }
  fresh.querySelectorAll("[data-list]").forEach(swapIn);
  const calls = lobby.querySelectorAll("[data-received]").length;
  document.title = calls ? `(${calls}) ${title}` : title;
}

find("#answer", HTMLFormElement).addEventListener("submit", (event) => {
  if (Date.now() - movedAt < SETTLE_MS) event.preventDefault();
});
window.addEventListener("pageshow", () => (isLeaving = false));

watch({
  refresh,
  followsEveryone: true,
  challenge: () => lobby.querySelector("[data-search]")?.getAttribute("data-search") ?? undefined,
  onConnection: (online) => (offline.hidden = online),
});
