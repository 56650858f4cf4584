/** The checkers on a board. They move by the difference between one position and the next. */

import { BAR, OFF, SEATS, parse } from "./position.js";
import { inscribe, piece, put, shape } from "./svg.js";

export class Checkers {
  element = shape("g", "board-checkers");

  /** @type {SVGElement[][][]} For each seat and place, the checkers from the base up. */
  #stacks = SEATS.map(() => Array.from({ length: BAR + 1 }, () => []));
  /** @type {WeakMap<SVGElement, string>} */
  #looks = new WeakMap();

  /**
   * @param {import("./layout.js").Layout} layout
   * @param {import("./scene.js").Scene} scene
   * @param {boolean} animate
   */
  draw(layout, { position, movable, trays }, animate) {
    parse(position).forEach((counts, seat) => {
      this.#restack(seat, counts);
      this.#stacks[seat].forEach((stack, place) => {
        const piled = stack.length > layout.capacity(place);
        const mayMove = movable?.seat === seat && movable.points.includes(place);
        stack.forEach((checker, index) => {
          const top = index === stack.length - 1;
          const off = place === OFF && (trays ? "is-off" : "is-off is-hidden");
          this.#dress(
            checker,
            off || (top && mayMove ? "is-movable" : ""),
            top && piled ? `${stack.length}` : "",
          );
          put(checker, layout.slot(seat, place, index), animate);
        });
      });
    });
  }

  /**
   * Bring a place's top checker to the front, to be carried by hand until the next drawing.
   * @param {number} seat
   * @param {number} place
   */
  lift(seat, place) {
    const checker = this.#stacks[seat][place].at(-1);
    if (checker) this.element.append(checker);
    return checker;
  }

  /**
   * A step changes two or three checkers, and a slow phone has no time to touch all thirty.
   * @param {SVGElement} checker
   * @param {string} classes
   * @param {string} count
   */
  #dress(checker, classes, count) {
    if (this.#looks.get(checker) === classes + count) return;
    this.#looks.set(checker, classes + count);
    for (const name of ["is-off", "is-hidden", "is-movable"]) {
      checker.classList.toggle(name, classes.includes(name));
    }
    inscribe(checker, count);
  }

  /**
   * @param {number} seat
   * @param {number[]} counts
   */
  #restack(seat, counts) {
    const stacks = this.#stacks[seat];
    const spare = stacks.flatMap((stack, place) => stack.splice(counts[place]));
    stacks.forEach((stack, place) => {
      while (stack.length < counts[place]) {
        const checker = spare.shift() ?? piece("checker");
        checker.dataset.seat = String(seat);
        checker.dataset.place = String(place);
        stack.push(checker);
        this.element.append(checker);
      }
    });
    for (const checker of spare) checker.remove();
  }
}
