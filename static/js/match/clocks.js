/** The clocks, counted down here between the server's readings. */

import { SEATS } from "../board/position.js";
import { announce } from "../board/speech.js";
import { find } from "../dom.js";
import { fill, gettext } from "../i18n.js";
import { roughly } from "./days.js";
import { write } from "./page.js";
import { panelOf } from "./panels.js";
import { play as sound } from "./sounds.js";

/** @typedef {import("./model.js").Match} Match */

const TICK = 200;
const LOW_SECONDS = 10;

/**
 * Whole seconds. Only the server can say that a flag has fallen, so a clock stops short of zero,
 * and stands still while the server cannot be heard.
 * @param {Match} match
 * @param {number} seat
 */
function read(match, seat) {
  const { clock } = match.live;
  if (!clock) return null;
  const running = clock.running === seat;
  const sinceReading = (match.lostAt ?? performance.now()) - match.clockReadAt;
  const sinceHoliday = Math.max(Date.now() - match.holidayEnd(seat), 0);
  const spent = running ? Math.min(sinceReading, sinceHoliday) : 0;
  const delay = running ? clock.delay[seat] - spent : 0;
  /** @param {number} milliseconds */
  const seconds = (milliseconds) => Math.max(Math.ceil(milliseconds / 1000), 0);
  return {
    running: running && match.lostAt === null && sinceHoliday > 0,
    delay: seconds(delay),
    reserve: Math.max(seconds(clock.reserve[seat] + Math.min(delay, 0)), Number(running)),
  };
}

/**
 * A seat's reserve as minutes and seconds, or as days and hours; empty in an untimed match.
 * @param {Match} match
 * @param {number} seat
 */
export function clockText(match, seat) {
  const reserve = read(match, seat)?.reserve;
  if (reserve === undefined) return "";
  if (match.live.by_days) return roughly(reserve);
  return `${Math.floor(reserve / 60)}:${String(reserve % 60).padStart(2, "0")}`;
}

/** @param {Match} match */
export function runClocks(match) {
  let warned = false;
  let isDrawn = false;

  function tick() {
    // Shares take a moment, in which the clocks would flicker from one seat to the other.
    if (isDrawn && match.live.options.share && !match.isRollLate) return;
    isDrawn = true;
    for (const seat of SEATS) {
      const time = read(match, seat);
      if (!time) return;
      const clock = find(".seat-clock", HTMLElement, panelOf(match, seat));
      const low = time.reserve <= LOW_SECONDS;
      const delay = match.live.by_days ? roughly(time.delay) : time.delay;
      clock.classList.toggle("is-running", time.running);
      clock.classList.toggle("is-low", low);
      write(find(".seat-reserve", HTMLElement, clock), clockText(match, seat));
      write(find(".seat-delay", HTMLElement, clock), time.delay ? `+${delay}` : "");
      if (seat !== match.you) continue;
      const urgent = time.running && time.delay + time.reserve <= LOW_SECONDS;
      if (urgent && !warned) {
        const seconds = time.delay + time.reserve;
        announce(fill(gettext("Seconds left on your clock: %(seconds)s."), { seconds }));
        sound("low_time");
      }
      warned = urgent;
    }
  }

  match.watch(tick);
  if (match.live.clock) setInterval(tick, TICK);
}
