/** The replay page. Everything arrives with the page, so stepping makes no request. */

import { Board } from "../board/board.js";
import { showPlayers } from "../board/players.js";
import "../dialogs.js";
import { find, html, readJson } from "../dom.js";
import { attachControls } from "./controls.js";
import { describe, isAction, sceneOf } from "./moments.js";
import { MoveList } from "./move-list.js";
import { Panels } from "./panels.js";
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
const panels = new Panels(() => list.show(timeline.current));

/**
 * @param {Moment} moment
 * @param {boolean} animate
 */
function show(moment, animate) {
  // The points are numbered from the mover's side, as the notation is.
  const numbering = isAction(moment) && moment.seat !== board.scene.seat ? "top" : "bottom";
  board.set({ ...sceneOf(moment, cubeInPlay), numbering }, { animate });
  const acting = isAction(moment) ? moment.seat : null;
  showPlayers(board.scene, { names, score: moment.score, acting });
  find("#crawford", HTMLElement).hidden = !moment.crawford;
  showCaption(moment);
  list.show(moment);
}

/** @param {Moment} moment */
function showCaption(moment) {
  const caption = find("#caption", HTMLElement);
  caption.replaceChildren(html("b", {}, describe(moment, names)));
  if (isAction(moment)) caption.prepend(html("bdi", {}, names[moment.seat]), " ");
  const mark = list.markOf(moment);
  const tone = mark?.tone === "doubtful" ? "warn" : "bad";
  if (mark) caption.append(" ", html("span", { class: `badge ${tone}` }, mark.label));
}

/** Where the chart is part of the summary, it must not vanish under the finger. */
function isScrubbing() {
  return document.querySelector("#panel-summary .chances-plot:focus-within") !== null;
}

attachSharing(timeline);
attachControls(timeline, surface);
timeline.onChange(show);
show(timeline.current, false);
if (/^#m\d/.test(location.hash)) panels.show("verdict");
timeline.onChange(() => panels.current === "summary" && !isScrubbing() && panels.show("verdict"));
find("#moves tbody", HTMLElement).addEventListener("click", () => panels.show("verdict"));
document.querySelector("a[href='#notes']")?.addEventListener("click", () => panels.show("more"));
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
  panels,
  /** @param {[seq: number, mark: import("./move-list.js").Mark][]} marks */
  mark(marks) {
    const before = list.markOf(timeline.current)?.label;
    for (const [seq, mark] of marks) list.mark(seq, mark);
    if (list.markOf(timeline.current)?.label !== before) showCaption(timeline.current);
  },
  /** @param {import("../board/scene.js").Play[] | null} arrows Null brings back the play made. */
  showArrows(arrows) {
    board.set({ arrows: arrows ?? sceneOf(timeline.current, cubeInPlay).arrows });
  },
};

/** @typedef {typeof replay} Replay */
