/** The server draws a page's lists, and this swaps in those that have changed. */

import { find } from "../dom.js";
import { keepingFocus } from "../focus.js";
import { read } from "./watch.js";

// A row that has just moved under a finger is not the one that it aimed at.
const SETTLE_MS = 500;
// The first release's lobby may still be open after an upgrade, and it fails on a `data-list` that
// it lacks. So the lobby's later lists have another mark.
const LIST = ":is([data-list], [data-added-list])";

let movedAt = 0;

/** @param {Element} list */
function swapIn(list) {
  const shown = document.getElementById(list.id);
  // The focus may have rested on the list itself, which is no reason to draw it again.
  if (shown?.hasAttribute("tabindex")) list.setAttribute("tabindex", "-1");
  if (!shown || shown.isEqualNode(list)) return;
  const places = acceptButtons();
  keepingFocus(shown, () => shown.replaceChildren(...list.childNodes));
  if (places && !acceptButtons().startsWith(places)) movedAt = Date.now();
}

function acceptButtons() {
  return [...document.querySelectorAll("[id^=accept-]")].map(({ id }) => id).join();
}

/**
 * @param {string} url Has the page's lists as they are now.
 * @returns {Promise<Document>} What is left of the answer.
 */
export async function refreshLists(url) {
  const fresh = new DOMParser().parseFromString(await (await read(url)).text(), "text/html");
  fresh.querySelectorAll(`${LIST}:not(${LIST} *)`).forEach(swapIn);
  return fresh;
}

find("#answer", HTMLFormElement).addEventListener("submit", (event) => {
  if (Date.now() - movedAt < SETTLE_MS) event.preventDefault();
});
