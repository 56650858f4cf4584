/** The list of moves beside the board. It keeps pace with the board, and not with the server. */

import { SEATS } from "../board/position.js";
import { find, html } from "../dom.js";
import { History } from "./history.js";
import { part, write } from "./page.js";

/** Milliseconds before the earlier moves are asked for again, if that failed. */
const RETRY = 5000;

/** @param {import("./model.js").Match} match */
export function listMoves(match) {
  const box = part("moves");
  const body = find("tbody", HTMLTableSectionElement, box);
  const begin = () => new History(SEATS.map((seat) => match.name(seat)));
  let history = begin();
  let isFetching = false;
  let isAtEnd = true;

  function update() {
    const { recent, seq } = match.live;
    for (const seat of SEATS) write(part(`moves-name-${seat}`), match.name(seat));
    const shown = match.settled
      ? recent.length
      : recent.findLastIndex(({ state }) => state === match.shown) + 1;
    if (isFetching || shown === 0) return;
    const before = history.seq;
    if (!history.follow(recent.slice(0, shown), seq - recent.length + shown)) fetchEarlier();
    else if (history.seq !== before) draw();
  }

  async function fetchEarlier() {
    isFetching = true;
    const response = await fetch("moves/").catch(() => null);
    const earlier = response?.ok && (await response.json().catch(() => null));
    if (earlier) {
      history = begin();
      history.add(earlier.events, earlier.seq);
      body.replaceChildren();
      draw();
    } else await new Promise((resolve) => setTimeout(resolve, RETRY));
    isFetching = false;
    if (response?.status !== 404) update();
  }

  function draw() {
    body.lastElementChild?.remove();
    body.append(...history.rows.slice(body.childElementCount).map(drawRow));
    keepEnd();
  }

  /** Whoever has scrolled back is left to read. */
  function keepEnd() {
    if (isAtEnd) box.scrollTop = box.scrollHeight;
  }

  box.addEventListener("scroll", () => {
    isAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < box.clientHeight / 4;
  });
  new ResizeObserver(keepEnd).observe(box);
  match.watch(update);
  update();
}

/** @param {import("./history.js").Row} row */
function drawRow({ number, cells }) {
  if (number === null)
    return html("tr", { class: "is-joint" }, html("td", { colspan: 3 }, ...cells));
  const heading = html("th", { scope: "row" }, `${number}`);
  return html("tr", {}, heading, ...cells.map((cell) => html("td", {}, cell)));
}
