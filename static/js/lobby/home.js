/** Keeps a returning player's home page current. */

import { inbox, notices } from "../notices/inbox.js";
import { refreshLists } from "./lists.js";

const EVERY_MS = 30_000;

function refresh() {
  if (!document.hidden) refreshLists(location.pathname).catch(() => {});
}

let known = "";
inbox.addEventListener("change", () => {
  const standing = [...notices.keys()].join();
  if (standing !== known) refresh();
  known = standing;
});
document.addEventListener("visibilitychange", refresh);
window.addEventListener("pageshow", (event) => event.persisted && refresh());
window.setInterval(refresh, EVERY_MS);
