/** Buttons, keys, swipes and autoplay. */

import { find } from "../dom.js";

/** @typedef {import("./timeline.js").Timeline} Timeline */

const AUTOPLAY_PACE = 1500;
const SWIPE = 30;

/** @param {string} id */
const button = (id) => find(`#${id}`, HTMLButtonElement);

/**
 * @param {Timeline} timeline
 * @param {HTMLElement} board
 */
export function attachControls(timeline, board) {
  button("to-start").addEventListener("click", () => timeline.toGameStart());
  button("back").addEventListener("click", () => timeline.step(-1));
  button("forward").addEventListener("click", () => timeline.step(1));
  button("to-end").addEventListener("click", () => timeline.toGameEnd());
  const dim = () => {
    for (const id of ["to-start", "back"]) button(id).ariaDisabled = `${timeline.atStart}`;
    for (const id of ["to-end", "forward"]) button(id).ariaDisabled = `${timeline.atEnd}`;
  };
  timeline.onChange(dim);
  dim();
  attachKeys(timeline);
  attachSwipes(timeline, board);
  attachAutoplay(timeline);
}

/** @param {Timeline} timeline */
function attachKeys(timeline) {
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented;
    const typing = event.target instanceof Element && event.target.closest("input, select, dialog");
    if (!by || taken || typing) return;
    event.preventDefault();
    if (!event.shiftKey) timeline.step(by);
    else if (by < 0) timeline.toGameStart();
    else timeline.toGameEnd();
  });
}

/**
 * @param {Timeline} timeline
 * @param {HTMLElement} board
 */
function attachSwipes(timeline, board) {
  /** @type {PointerEvent | null} */
  let start = null;
  board.addEventListener("pointerdown", (event) => (start = event.isPrimary ? event : null));
  board.addEventListener("pointerup", ({ clientX, clientY }) => {
    if (!start) return;
    const [across, down] = [clientX - start.clientX, clientY - start.clientY];
    if (Math.abs(across) > Math.max(SWIPE, Math.abs(down))) timeline.step(across < 0 ? 1 : -1);
    start = null;
  });
}

/** @param {Timeline} timeline */
function attachAutoplay(timeline) {
  const toggle = button("autoplay");
  let timer = 0;
  let stepping = false;
  const stop = () => {
    clearInterval(timer);
    toggle.ariaPressed = "false";
  };
  const step = () => {
    stepping = true;
    timeline.step(1);
    stepping = false;
  };
  toggle.addEventListener("click", () => {
    if (toggle.ariaPressed === "true") return stop();
    if (timeline.atEnd) timeline.goTo(0);
    toggle.ariaPressed = "true";
    timer = setInterval(step, AUTOPLAY_PACE);
    step();
  });
  timeline.onChange(() => {
    if (!stepping || timeline.atEnd) stop();
  });
}
