/** Making and moving SVG elements. */

import { find, svg } from "../dom.js";

/** @typedef {import("./layout.js").Spot} Spot */

const GLIDE = 220;
const FRAME = 16;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether movement would be seen and welcome. */
export const mayAnimate = () => !document.hidden && !stillness.matches;

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {string} className
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
export function shape(tag, className, attributes = {}, ...children) {
  return svg(tag, { class: className, ...attributes }, ...children);
}

/**
 * A copy of one of the drawings that `{% board_data %}` puts in the page.
 * @param {"checker" | "die" | "cube"} name
 */
export function piece(name) {
  const drawings = find("#board-pieces", HTMLTemplateElement).content;
  return document.importNode(find(`.${name}`, SVGElement, drawings), true);
}

/**
 * Write on a piece.
 * @param {SVGElement} element
 * @param {string} words
 */
export function inscribe(element, words) {
  const text = element.querySelector("text");
  if (text && text.textContent !== words) text.textContent = words;
}

/** @type {WeakMap<SVGElement, Spot>} */
const spots = new WeakMap();

/**
 * Put a piece somewhere, gliding there if asked.
 * @param {SVGElement} element
 * @param {Spot} spot
 * @param {boolean} [glide]
 */
export function put(element, spot, glide = false) {
  const from = spots.get(element);
  if (from?.x === spot.x && from.y === spot.y) return;
  spots.set(element, spot);
  element.setAttribute("transform", `translate(${spot.x} ${spot.y})`);
  if (!from) return;
  if (!glide || !mayAnimate()) {
    for (const running of element.getAnimations()) running.cancel();
    return;
  }
  const way = [from, spot].map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` }));
  const motion = element.animate(way, { duration: GLIDE, easing: "cubic-bezier(.2,.6,.3,1)" });
  // Already under way in the first frame, so that a tap is seen to act at once.
  motion.currentTime = FRAME;
}
