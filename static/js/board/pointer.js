/** Turns a mouse, pen or finger into taps and drags, in the board's own units. */

/** @typedef {import("./layout.js").Spot} Spot */

/**
 * @typedef {object} Drag
 * @property {(spot: Spot) => void} move
 * @property {(spot: Spot | null) => void} end With null when the browser took the gesture.
 */

/**
 * @typedef {object} Gestures
 * @property {(spot: Spot) => void} tap
 * @property {(spot: Spot) => boolean} holds Whether something there can be dragged.
 * @property {(spot: Spot) => Drag | null} grab
 */

/** Pixels that a pointer may wander and still be tapping. */
const WOBBLE = 8;

/**
 * @param {SVGSVGElement} svg
 * @param {Gestures} gestures
 */
export function watchPointer(svg, gestures) {
  /** @type {{start: PointerEvent, drag?: Drag | null} | null} */
  let press = null;

  /** @param {{clientX: number, clientY: number}} event */
  const spotOf = ({ clientX, clientY }) =>
    new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());

  svg.addEventListener("pointerdown", (event) => {
    // The first finger on the board counts, though the thumb that holds the phone came before it.
    if (event.button !== 0 || (press && !event.isPrimary)) return;
    press?.drag?.end(null);
    press = { start: event };
    svg.setPointerCapture(event.pointerId);
  });

  // A finger on a checker drags it; anywhere else it scrolls the page.
  svg.addEventListener(
    "touchmove",
    (event) => {
      const held = press && (press.drag || gestures.holds(spotOf(press.start)));
      if (held && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );

  svg.addEventListener("pointermove", (event) => {
    if (press?.start.pointerId !== event.pointerId) return;
    const { start } = press;
    const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (press.drag === undefined && distance > WOBBLE) press.drag = gestures.grab(spotOf(start));
    press.drag?.move(spotOf(event));
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (press?.start.pointerId !== event.pointerId) return;
    const { start, drag } = press;
    const completed = event.type === "pointerup";
    press = null;
    if (drag) drag.end(completed ? spotOf(event) : null);
    else if (completed && drag === undefined) gestures.tap(spotOf(start));
  }
  svg.addEventListener("pointerup", release);
  svg.addEventListener("pointercancel", release);
}
