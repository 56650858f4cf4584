/** The board in words, for screen readers and for anyone whose step is refused. */

import { afterFrame, find, html, readJson } from "../dom.js";
import { fill, gettext } from "../i18n.js";
import { BAR, OFF, after, hits, ownNumber, parse } from "./position.js";

/** @typedef {import("./position.js").Position} Position */

const KEPT_ANNOUNCEMENTS = 30;

/**
 * Have a screen reader say something, after whatever it is saying.
 * @param {string} sentence
 */
export function announce(sentence) {
  afterFrame(() => {
    const log = find("#board-announcements", HTMLElement);
    log.append(html("p", {}, sentence));
    if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
  });
}

/**
 * The server's own sentence for a rule.
 * @param {string} code
 * @param {number} [point] The point at fault.
 */
export function reason(code, point = 0) {
  return fill(readJson("board-rules")[code], { point });
}

/**
 * Both sides' checkers, numbered as one seat sees the points.
 * @param {Position} position
 * @param {number} seat
 * @param {string[]} [names] For that seat, then for the other.
 */
export function describePosition(position, seat, names) {
  const sides = parse(position);
  const [near, far] = names ?? [gettext("Bottom player"), gettext("Top player")];
  return [
    `${near}: ${describeSide(sides[seat], (point) => point)}.`,
    `${far}: ${describeSide(sides[1 - seat], (point) => BAR - point)}.`,
  ].join(" ");
}

/**
 * @param {number[]} counts
 * @param {(point: number) => number} numbered
 */
function describeSide(counts, numbered) {
  const parts = counts.map((count, place) => {
    if (count === 0) return "";
    if (place === OFF) return fill(gettext("%(count)s off the board"), { count });
    if (place === BAR) return fill(gettext("%(count)s on the bar"), { count });
    return fill(gettext("%(count)s on point %(point)s"), { count, point: numbered(place) });
  });
  return parts.filter(Boolean).reverse().join(", ");
}

/**
 * @param {Position} position Before the steps.
 * @param {number} seat
 * @param {import("./position.js").Step[]} steps
 * @param {number} [listener] The seat whose numbering is spoken; the mover's by default.
 */
export function describeSteps(position, seat, steps, listener = seat) {
  /** @param {number} point */
  const numbered = (point) => (listener === seat ? point : BAR - point);
  const parts = steps.map(([from, to], index) => {
    const points = { origin: numbered(from), target: numbered(to) };
    let sentence = gettext("from %(origin)s to %(target)s");
    if (from === BAR) sentence = gettext("from the bar to %(target)s");
    if (to === OFF) sentence = gettext("from %(origin)s off the board");
    const step = fill(sentence, points);
    const hit = hits(after(position, seat, steps.slice(0, index)), seat, to);
    return hit ? fill(gettext("%(step)s with a hit"), { step }) : step;
  });
  return parts.join(", ");
}

/**
 * What stands in one place, as the bottom player sees it.
 * @param {import("./scene.js").Scene} scene
 * @param {import("./position.js").Place} place
 * @param {number[][]} [sides] The scene's position, if it is already parsed.
 */
export function describePlace(scene, place, sides = parse(scene.position)) {
  const { seat, numbering, movable, names } = scene;
  const { point } = place;
  const near = place.seat === seat;
  let words;
  if (place.kind === "point") {
    const [mine, theirs] = [sides[seat][point], sides[1 - seat][BAR - point]];
    let sentence = gettext("Point %(point)s: empty.");
    if (mine) sentence = gettext("Point %(point)s: %(count)s of yours.");
    if (theirs) sentence = gettext("Point %(point)s: %(count)s of your opponent's.");
    if (names && (mine || theirs)) sentence = gettext("Point %(point)s, %(name)s: %(count)s.");
    const number = numbering === "top" ? BAR - point : point;
    words = fill(sentence, {
      point: number,
      count: mine || theirs,
      name: names?.[mine ? seat : 1 - seat] ?? "",
    });
  } else {
    const sentences =
      place.kind === "bar"
        ? [
            gettext("Opponent's bar: %(count)s."),
            gettext("Your bar: %(count)s."),
            gettext("Bar, %(name)s: %(count)s."),
          ]
        : [
            gettext("Opponent's tray: %(count)s."),
            gettext("Your tray: %(count)s."),
            gettext("Tray, %(name)s: %(count)s."),
          ];
    const values = { count: sides[place.seat][point], name: names?.[place.seat] ?? "" };
    words = fill(sentences[names ? 2 : Number(near)], values);
  }
  const mayMove = movable?.points.includes(ownNumber(place, seat, movable.seat));
  return mayMove ? [words, gettext("Can move.")].join(" ") : words;
}
