/** The replay page. Everything arrives with the page, so stepping makes no request. */

import { Board } from "../board/board.js";
import { pips } from "../board/position.js";
import "../dialogs.js";
import { find, html, readJson } from "../dom.js";
import { gettext } from "../i18n.js";
import { attachControls } from "./controls.js";
import { describe, isAction, sceneOf } from "./moments.js";
import { MoveList } from "./move-list.js";
import { attachSharing } from "./share.js";
import { Timeline } from "./timeline.js";

/** @typedef {import("./moments.js").Moment} Moment */

/**
 * @type {{matchId: string, names: string[], seat: number, cubeInPlay: boolean, moments: Moment[]}}
 */
const { matchId, names, seat, cubeInPlay, moments } = readJson("replay");
const timeline = new Timeline(moments);
const surface = find("#board", HTMLElement);
const board = new Board(surface, { seat, mirrored: "mirrored" in surface.dataset });
const list = new MoveList(timeline, names);

/**
 * @param {Moment} moment
 * @param {boolean} animate
 */
function show(moment, animate) {
  // The points are numbered from the mover's side, as the notation is.
  const numbering = isAction(moment) && moment.seat !== board.scene.seat ? "top" : "bottom";
  board.set({ ...sceneOf(moment, cubeInPlay), numbering }, { animate });
  showPlayer("#player-bottom", board.scene.seat, moment);
  showPlayer("#player-top", 1 - board.scene.seat, moment);
  find("#crawford", HTMLElement).hidden = !moment.crawford;
  const caption = find("#caption", HTMLElement);
  caption.replaceChildren(html("b", {}, describe(moment, names)));
  if (isAction(moment)) caption.prepend(html("bdi", {}, names[moment.seat]), " ");
  if (moment.illegal) {
    caption.append(" ", html("span", { class: "badge bad" }, gettext("Illegal, kept as recorded")));
  }
  list.show(moment);
}

/**
 * @param {string} selector
 * @param {number} seat
 * @param {Moment} moment
 */
function showPlayer(selector, seat, moment) {
  const panel = find(selector, HTMLElement);
  panel.dataset.seat = `${seat}`;
  panel.classList.toggle("is-acting", isAction(moment) && moment.seat === seat);
  find(".replay-name", HTMLElement, panel).textContent = names[seat];
  find(".replay-pips", HTMLElement, panel).textContent = `${pips(moment.position, seat)}`;
  find(".replay-score b", HTMLElement, panel).textContent = `${moment.score[seat]}`;
}

attachSharing(timeline);
attachControls(timeline, surface);
timeline.onChange(show);
show(timeline.current, false);
// On a phone the list can be a screen away from the board.
find("#moves tbody", HTMLElement).addEventListener("click", (event) => {
  if (event.detail) surface.scrollIntoView({ block: "nearest" });
});
find("#flip", HTMLElement).addEventListener("click", () => {
  const { arrows } = board.scene;
  board.set({ seat: 1 - board.scene.seat });
  show(timeline.current, false);
  board.set({ arrows });
});

/** What the engine's review may read and do on this page. */
export const replay = {
  matchId,
  names,
  board,
  panel: find("#review", HTMLElement),
  events: moments.map((moment) => ({ ...moment, text: describe(moment, names) })),
  get seq() {
    return timeline.current.seq;
  },
  /** @param {(seq: number) => void} listener */
  onChange: (listener) => timeline.onChange((moment) => listener(moment.seq)),
  /** @param {number} seq */
  goTo: (seq) => timeline.goTo(seq),
  mark: list.mark.bind(list),
  /** @param {import("../board/scene.js").Play[] | null} arrows Null brings back the play made. */
  showArrows(arrows) {
    board.set({ arrows: arrows ?? sceneOf(timeline.current, cubeInPlay).arrows });
  },
};

/** @typedef {typeof replay} Replay */
