/** Making and moving SVG elements. */

/** @typedef {import("./layout.js").Spot} Spot */

const GLIDE = 220;
const FRAME = 16;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether movement would be seen and welcome. */
export const mayAnimate = () => !document.hidden && !stillness.matches;

/**
 * @param {string} tag
 * @param {string} className
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string)} children
 */
export function shape(tag, className, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.setAttribute("class", className);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * A copy of one of the drawings that `{% board_data %}` puts in the page.
 * @param {"checker" | "die" | "cube"} name
 */
export function piece(name) {
  const drawings = /** @type {HTMLTemplateElement} */ (document.getElementById("board-pieces"));
  const drawing = /** @type {SVGElement} */ (drawings.content.querySelector(`.${name}`));
  return document.importNode(drawing, true);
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
