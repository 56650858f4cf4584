/** Keeps a returning player's home page current. */

import { refreshLists } from "./lists.js";

const EVERY_MS = 30_000;

function refresh() {
  if (!document.hidden) refreshLists(location.pathname).catch(() => {});
}

document.addEventListener("notices", refresh);
document.addEventListener("visibilitychange", refresh);
window.addEventListener("pageshow", (event) => event.persisted && refresh());
window.setInterval(refresh, EVERY_MS);
