/** The points, bars and trays as controls: one stop for Tab, and the arrow keys among them. */

import { BAR, OFF, ownNumber, parse } from "./position.js";
import { POINTS } from "./scenery.js";
import { describePlace } from "./speech.js";
import { shape } from "./svg.js";

/** @typedef {import("./position.js").Place} Place */
/** @typedef {import("./scene.js").Scene} Scene */

/**
 * In the order in which the bottom player's checkers pass them, then the opponent's bar and tray.
 * @param {number} seat
 * @returns {Place[]}
 */
function placesOf(seat) {
  /** @type {Place[]} */
  const points = POINTS.map((point) => ({ kind: "point", point: BAR - point, seat }));
  return [
    { kind: "bar", point: BAR, seat },
    ...points,
    { kind: "tray", point: OFF, seat },
    { kind: "bar", point: BAR, seat: 1 - seat },
    { kind: "tray", point: OFF, seat: 1 - seat },
  ];
}

export class Places {
  #controls = placesOf(0).map(() =>
    shape("rect", "board-place", { role: "button", tabindex: -1, rx: 4 }),
  );
  element = shape("g", "board-places", {}, ...this.#controls);
  #current = 0;
  #scene;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#select(0);
    this.element.addEventListener("keydown", (event) => this.#navigate(event));
    this.#controls.forEach((control, index) => {
      control.addEventListener("focus", () => this.#select(index));
    });
  }

  /** The place that Tab stops at. */
  get current() {
    return placesOf(this.#scene.seat)[this.#current];
  }

  /** @param {EventTarget | null} target */
  at(target) {
    return placesOf(this.#scene.seat)[this.#controls.findIndex((control) => control === target)];
  }

  /**
   * @param {import("./layout.js").Layout} layout
   * @param {number} seat
   */
  arrange(layout, seat) {
    placesOf(seat).forEach((place, index) => {
      const control = this.#controls[index];
      for (const [name, value] of Object.entries(layout.box(place.seat, place.point))) {
        control.setAttribute(name, String(value));
      }
      Object.assign(control.dataset, place);
    });
  }

  /** @param {Scene} scene */
  label(scene) {
    this.#scene = scene;
    const sides = parse(scene.position);
    placesOf(scene.seat).forEach((place, index) => {
      const [control, label] = [this.#controls[index], describePlace(scene, place, sides)];
      if (control.getAttribute("aria-label") !== label) control.setAttribute("aria-label", label);
    });
  }

  /** Focus a checker that can move, staying where the focus was if there is one there. */
  focus() {
    const movable = this.#movable();
    const stay = movable.length === 0 || movable.includes(this.#current);
    this.#controls[stay ? this.#current : movable[0]].focus({ preventScroll: true });
  }

  #movable() {
    const { seat, movable } = this.#scene;
    return placesOf(seat).flatMap((place, index) =>
      movable?.points.includes(ownNumber(place, seat, movable.seat)) ? [index] : [],
    );
  }

  /** @param {number} index */
  #select(index) {
    this.#controls[this.#current].setAttribute("tabindex", "-1");
    this.#controls[index].setAttribute("tabindex", "0");
    this.#current = index;
  }

  /**
   * Right follows the way home and Left goes back, whichever way the row runs on the screen.
   * Down and Up visit the checkers that can move, or else cross the board.
   * @param {KeyboardEvent} event
   */
  #navigate(event) {
    const [here, count] = [this.#current, this.#controls.length];
    const { kind, point } = this.current;
    const movable = this.#movable();
    const opposite = kind === "point" ? point : here;
    /** @type {Record<string, number>} */
    const moves = {
      ArrowRight: (here + 1) % count,
      ArrowLeft: (here + count - 1) % count,
      ArrowDown: movable.find((index) => index > here) ?? movable[0] ?? opposite,
      ArrowUp: movable.findLast((index) => index < here) ?? movable.at(-1) ?? opposite,
      Home: 0,
      End: BAR,
    };
    if (!(event.key in moves) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#controls[moves[event.key]].focus();
  }
}
