/** The lobby's page. */

import { find } from "../dom.js";
import { refreshLists } from "./lists.js";
import { watch } from "./watch.js";

const lobby = find("#lobby", HTMLElement);
const offline = find("#offline", HTMLElement);
let isLeaving = false;

async function refresh() {
  const fresh = await refreshLists(String(lobby.dataset.lists));
  const summons = fresh.querySelector("#summons")?.getAttribute("href");
  if (summons && !isLeaving) {
    isLeaving = true;
    location.assign(summons);
  }
}

window.addEventListener("pageshow", () => (isLeaving = false));

watch({
  refresh,
  followsEveryone: true,
  challenge: () => lobby.querySelector("[data-search]")?.getAttribute("data-search") ?? undefined,
  onConnection: (online) => (offline.hidden = online),
});
