/** The dice and the cube on a board. */

import { faces } from "./scene.js";
import { inscribe, mayAnimate, piece, put, shape } from "./svg.js";

/** @typedef {import("./layout.js").Layout} Layout */

const TUMBLE = [
  { transform: "translate(26px, -14px) rotate(150deg) scale(0.6)", opacity: 0 },
  { transform: "rotate(-9deg) scale(1.08)", opacity: 1, offset: 0.7 },
  { transform: "none" },
];

export class Dice {
  element = shape("g", "board-dice");

  /**
   * @param {Layout} layout
   * @param {import("./scene.js").Dice | null} dice
   * @param {boolean} tumble
   */
  draw(layout, dice, tumble) {
    const values = dice ? faces(dice) : [];
    const drawn = /** @type {SVGElement[]} */ ([...this.element.children]);
    for (const die of drawn.splice(values.length)) die.remove();
    if (!dice) return;
    values.forEach((value, index) => {
      const die = drawn[index] ?? this.element.appendChild(piece("die"));
      const seat = dice.seat ?? index;
      Object.assign(die.dataset, { seat, face: value });
      die.classList.toggle("is-used", Boolean(dice.used?.[index]));
      const alone = dice.seat === null;
      put(die, alone ? layout.die(seat, 0, 1) : layout.die(seat, index, values.length));
      if (tumble && mayAnimate()) {
        die.firstElementChild?.animate(TUMBLE, { duration: 280 + 50 * index, easing: "ease-out" });
      }
    });
  }
}

export class Cube {
  element = piece("cube");

  /**
   * @param {Layout} layout
   * @param {import("./scene.js").Cube | null} cube
   * @param {boolean} animate
   */
  draw(layout, cube, animate) {
    this.element.classList.toggle("is-hidden", !cube);
    this.element.classList.toggle("is-offered", Boolean(cube?.offered));
    if (!cube) return;
    // A real cube has no 1, and shows 64 until it is first turned.
    inscribe(this.element, String(cube.value === 1 ? 64 : cube.value));
    put(this.element, layout.cube(cube), animate);
  }
}
