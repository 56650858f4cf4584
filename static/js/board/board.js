/** The one board of play, replay, tutorial and practice. It shows a scene and knows no rules. */

import { afterFrame } from "../dom.js";
import { gettext } from "../i18n.js";
import { Checkers } from "./checkers.js";
import { Cube, Dice } from "./dice.js";
import { Layout } from "./layout.js";
import { pieceAt, placeAt } from "./locate.js";
import { marksOver, marksUnder } from "./marks.js";
import { Places } from "./places.js";
import { watchPointer } from "./pointer.js";
import { after, hits } from "./position.js";
import { OPENING_SCENE, spend } from "./scene.js";
import { drawScenery } from "./scenery.js";
import { describePosition } from "./speech.js";
import { mayAnimate, shape } from "./svg.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./position.js").Place} Place */
/** @typedef {import("./position.js").Step} Step */
/** @typedef {(Place | {kind: "dice" | "cube", point: number, seat: number}) & {byKey?: true}} Tap */
/** @typedef {{tap: Tap, step: {seat: number, step: Step, hit: boolean}}} Events */

/**
 * @typedef {object} Hand Whoever may pick checkers up.
 * @property {(place: Place) => boolean} holds
 * @property {(place: Place) => import("./pointer.js").Drag | null} grab
 */

const STEP_PACE = 340;
const USUAL_ROOM = { width: 900, height: 700 };

export class Board {
  /** @type {Hand | null} */
  hand = null;
  checkers = new Checkers();
  #scenery = shape("g", "board-scenery");
  #under = shape("g", "board-marks");
  #over = shape("g", "board-marks");
  #dice = new Dice();
  #cube = new Cube();
  #places = new Places(OPENING_SCENE);
  #events = new EventTarget();
  #room = USUAL_ROOM;
  #positionsSet = 0;

  /**
   * @param {HTMLElement} element An element of class `board`, whose content is replaced.
   * @param {Partial<Scene>} [scene]
   */
  constructor(element, scene = {}) {
    /** @type {Scene} */
    this.scene = { ...OPENING_SCENE, ...scene };
    this.layout = new Layout(this.#room, this.scene);
    const layers = [this.#scenery, this.#under, this.#dice.element, this.checkers.element];
    const picture = shape("g", "", { "aria-hidden": "true" }, ...layers, this.#over);
    picture.append(this.#cube.element);
    this.svg = /** @type {SVGSVGElement} */ (shape("svg", "board-svg", { role: "img" }, picture));
    this.element = element;
    element.replaceChildren(this.svg);
    this.#resize();
    new ResizeObserver(() => this.#resize()).observe(element);
  }

  /**
   * Change part of the scene. Checkers and the cube glide to where they now belong.
   * @param {Partial<Scene>} changes
   */
  set(changes, { animate = true } = {}) {
    if (changes.position) this.#positionsSet += 1;
    this.#apply(changes, animate);
  }

  /**
   * Move one checker, as a part of a play.
   * @param {number} seat
   * @param {Step} step
   * @param {Partial<Scene>} [changes] What else changes with it.
   */
  step(seat, step, changes = {}) {
    const { position } = this.scene;
    this.#apply({ ...changes, position: after(position, seat, [step]) }, true, true);
    this.#emit("step", { seat, step, hit: hits(position, seat, step[1]) });
  }

  /**
   * Show a play one step at a time and leave it marked. Setting a position cuts it short.
   * @param {number} seat
   * @param {Step[]} steps
   */
  async play(seat, steps) {
    this.set({ position: this.scene.position, lastPlay: null, arrows: [] });
    const started = this.#positionsSet;
    for (const step of steps) {
      const { dice } = this.scene;
      this.step(seat, step, { dice: dice && spend(dice, step) });
      await stepPause();
      if (started !== this.#positionsSet) return;
    }
    this.set({ lastPlay: { seat, steps } });
  }

  /**
   * Listen, until the returned function is called. Listening for taps makes the board a control.
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {(detail: Events[Type]) => void} listener
   */
  on(type, listener) {
    if (type === "tap" && !this.#isControl) this.#becomeControl();
    /** @param {Event} event */
    const relay = (event) => listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(type, relay);
    return () => this.#events.removeEventListener(type, relay);
  }

  /** Move the keyboard's focus to the board: to a checker that can move, if there is one. */
  focus() {
    this.#places.label(this.scene);
    this.#places.focus();
  }

  /** The place that the keyboard is on, or will return to. */
  get focused() {
    return this.#places.current;
  }

  get #isControl() {
    return this.#places.element.parentNode !== null;
  }

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {Events[Type]} detail
   */
  #emit(type, detail) {
    this.#events.dispatchEvent(new CustomEvent(type, { detail }));
  }

  #becomeControl() {
    this.svg.append(this.#places.element);
    // Screen readers hand the arrow keys to an application.
    this.svg.setAttribute("role", "application");
    this.svg.setAttribute("aria-label", gettext("Backgammon board"));
    this.svg.setAttribute("aria-describedby", "board-keys");
    this.#places.label(this.scene);
    /** @param {import("./layout.js").Spot} spot */
    const placeUnder = (spot) =>
      pieceAt(this.layout, this.scene, spot) ? null : placeAt(this.layout, spot);
    watchPointer(this.svg, {
      tap: (spot) => {
        const kind = pieceAt(this.layout, this.scene, spot);
        const tap = kind ? { kind, point: 0, seat: this.scene.seat } : placeUnder(spot);
        if (tap) this.#emit("tap", tap);
      },
      holds: (spot) => {
        const place = placeUnder(spot);
        return Boolean(place && this.hand?.holds(place));
      },
      grab: (spot) => {
        const place = placeUnder(spot);
        return (place && this.hand?.grab(place)) ?? null;
      },
    });
    this.#places.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      if (!event.repeat) this.#emit("tap", { ...this.focused, byKey: true });
    });
    // Assistive technology clicks without a pointer.
    this.#places.element.addEventListener("click", (event) => {
      if (event.detail === 0) this.#emit("tap", this.#places.at(event.target));
    });
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width > 0 && height > 0) this.#room = { width, height };
    this.#arrange();
    this.#apply({}, false);
  }

  #arrange() {
    const layout = (this.layout = new Layout(this.#room, this.scene));
    this.svg.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
    this.svg.classList.toggle("is-tall", layout.tall);
    this.#scenery.replaceChildren(...drawScenery(layout, this.scene.numbering));
    this.#places.arrange(layout, this.scene.seat);
    this.#frame(layout);
  }

  /**
   * Tell the stylesheet where the halves are, for whatever a page lays over them.
   * @param {Layout} layout
   */
  #frame(layout) {
    const scale = Math.min(this.#room.width / layout.width, this.#room.height / layout.height);
    const margin = (this.#room.width - layout.width * scale) / 2;
    const style = this.element.parentElement?.style;
    style?.setProperty("--board-outer", `${margin + layout.half(false).x * scale}px`);
    style?.setProperty("--board-home", `${margin + layout.half(true).x * scale}px`);
    style?.setProperty("--board-half", `${layout.half(true).width * scale}px`);
  }

  /**
   * @param {Partial<Scene>} changes
   * @param {boolean} animate
   * @param {boolean} [isStep] The words for a screen reader then wait until the checker has moved.
   */
  #apply(changes, animate, isStep = false) {
    const before = this.scene;
    const scene = (this.scene = { ...before, ...changes });
    const turned = scene.seat !== before.seat || scene.mirrored !== before.mirrored;
    if (turned || scene.numbering !== before.numbering) this.#arrange();
    const { layout } = this;
    this.checkers.draw(layout, scene, animate && !turned);
    this.#dice.draw(layout, scene.dice, animate && Boolean(changes.dice?.fresh));
    this.#cube.draw(layout, scene.cube, animate && !turned);
    this.#under.replaceChildren(...marksUnder(layout, scene));
    this.#over.replaceChildren(...marksOver(layout, scene));
    if (!this.#isControl)
      this.svg.setAttribute("aria-label", describePosition(scene.position, scene.seat));
    else if (isStep) afterFrame(() => this.#places.label(this.scene));
    else this.#places.label(scene);
  }
}

/** Wait while one step is seen, unless nobody is watching for movement. */
export async function stepPause() {
  if (mayAnimate()) await new Promise((resolve) => setTimeout(resolve, STEP_PACE));
}
