/** Keeps the report on a batch of imports up to date until the batch is finished. */

import { find } from "../dom.js";
import { fromServer, pause } from "../review/advice.js";

const SHORTEST_PAUSE = 700;
/** A long report costs the server more to draw, so it is asked for less often. */
const PAUSE_A_LINE = 5;

const report = () => find("#report", HTMLElement);

async function refresh() {
  const query = new URLSearchParams({ seen: report().dataset.version ?? "" });
  const response = await fetch(`?${query}`);
  if (response.status === 404) return location.reload();
  if (response.status !== 200) return;
  const markup = await response.text();
  const focused = document.activeElement?.closest("#report a")?.getAttribute("href");
  report().replaceWith(...fromServer(markup));
  const links = [...report().querySelectorAll("a")];
  links.find((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
  if ("finished" in report().dataset) {
    find("#outcome", HTMLElement).textContent = find(".batch-progress", HTMLElement).innerText;
  }
}

async function follow() {
  while (!("finished" in report().dataset)) {
    await pause(SHORTEST_PAUSE + PAUSE_A_LINE * report().querySelectorAll("li").length);
    // A lost request is made up for by the next.
    if (!document.hidden) await refresh().catch(() => {});
  }
}

follow();
