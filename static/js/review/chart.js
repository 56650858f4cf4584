/** The chart of match-winning chances, as a slider through the replay. */

import { find } from "../dom.js";
import { LOCALES } from "../i18n.js";

/** @typedef {import("../replay/replay.js").Replay} Replay */

const percentage = new Intl.NumberFormat(LOCALES, { style: "percent" });

/**
 * @param {HTMLElement} figure
 * @param {Replay} replay
 * @returns {(seq: number) => void} Moves its cursor.
 */
export function attachChart(figure, replay) {
  /** @type {[seq: number, chance: number][]} */
  const stops = JSON.parse(figure.dataset.stops ?? "");
  const last = stops.length - 1;
  const slider = find("input", HTMLInputElement, figure);
  const plot = find(".chances-plot", HTMLElement, figure);

  /** @param {PointerEvent} event */
  function seek({ clientX }) {
    slider.focus({ preventScroll: true });
    const { left, width } = plot.getBoundingClientRect();
    const share = Math.min(Math.max((clientX - left) / width, 0), 1);
    replay.goTo(stops[Math.round(share * last)][0]);
  }

  slider.addEventListener("input", () => replay.goTo(stops[slider.valueAsNumber][0]));
  plot.addEventListener("click", seek);
  plot.addEventListener("mousedown", (event) => event.preventDefault());
  plot.addEventListener("pointerdown", (event) => plot.setPointerCapture(event.pointerId));
  plot.addEventListener("pointermove", (event) => {
    if (plot.hasPointerCapture(event.pointerId)) seek(event);
  });

  return (seq) => {
    const reached = stops.findLastIndex(([at]) => at <= seq);
    const index = Math.max(reached, 0);
    const chance = percentage.format(stops[index][1]);
    slider.valueAsNumber = index;
    slider.ariaValueText = find("strong", HTMLElement, figure).textContent = chance;
    const cursor = find(".cursor", SVGElement, figure);
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, `${(100 * index) / last}%`);
  };
}
