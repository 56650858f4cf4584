/**
 * Where everything lies, in units of which a checker is 40 wide. The board stretches to fill its
 * box, and in a tall one moves its trays to the ends. games/diagram.py draws the same board at
 * one fixed size.
 */

import { BAR, OFF } from "./position.js";

/** @typedef {{x: number, y: number}} Spot */
/** @typedef {Spot & {width: number, height: number}} Box */

const CHECKER = 40;
const STACK = 5;
const BAR_STACK = 3;
const SLAB = 10;
const TRAY = 15 * SLAB + 6;
const NUMBERS = 24;
const SHORTEST_FIELD = 464;

const WIDE = { side: 14, rail: 56, end: NUMBERS, bar: 46, columns: [42, 60] };
const TALL = { side: 5, rail: 0, end: NUMBERS + 48, bar: 42, columns: [41, 46] };

/** @param {typeof WIDE} frame */
const besideColumns = (frame) => 2 * frame.side + frame.rail + frame.bar;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Layout {
  /**
   * @param {{width: number, height: number}} room
   * @param {{seat: number, mirrored: boolean}} view
   */
  constructor(room, { seat, mirrored }) {
    /** @param {typeof WIDE} frame */
    const fit = (frame) =>
      Math.min(
        room.width / (besideColumns(frame) + 12 * frame.columns[0]),
        room.height / (2 * frame.end + SHORTEST_FIELD),
      );
    this.tall = fit(TALL) > fit(WIDE);
    const frame = this.tall ? TALL : WIDE;
    const scale = fit(frame);
    const [narrowest, widest] = frame.columns;
    const spare = room.width / scale - besideColumns(frame);
    const length = room.height / scale - 2 * frame.end;

    this.seat = seat;
    this.mirrored = mirrored;
    this.frame = frame;
    this.column = clamp(Math.round((spare / 12) * 100) / 100, narrowest, widest);
    this.field = clamp(Math.round(length), SHORTEST_FIELD, this.tall ? 780 : 640);
    this.width = besideColumns(frame) + 12 * this.column;
    this.height = 2 * frame.end + this.field;
    this.middle = { x: this.across(this.edge(6) - frame.bar / 2), y: this.height / 2 };
  }

  /**
   * The left edge of a column, counted from the side away from home, before mirroring.
   * @param {number} column
   */
  edge(column) {
    return this.frame.side + column * this.column + (column < 6 ? 0 : this.frame.bar);
  }

  /** @param {number} x */
  across(x) {
    return this.mirrored ? this.width - x : x;
  }

  /**
   * A height, measured inwards from one end of the playing field.
   * @param {boolean} top
   * @param {number} depth
   */
  inward(top, depth) {
    const y = this.frame.end + depth;
    return top ? y : this.height - y;
  }

  /**
   * The middle of a point's column.
   * @param {number} point As the bottom player numbers it.
   */
  pointX(point) {
    return this.across(this.edge(point > 12 ? point - 13 : 12 - point) + this.column / 2);
  }

  /**
   * A place as the bottom player numbers it. Every seat's bar and tray keep their numbers.
   * @param {number} seat
   * @param {number} place
   */
  seen(seat, place) {
    return seat === this.seat || place === OFF || place === BAR ? place : BAR - place;
  }

  /** @param {boolean} home */
  half(home) {
    const centre = { x: this.across(this.edge(home ? 9 : 3)), y: this.middle.y };
    return around(centre, 6 * this.column, this.field);
  }

  /** @param {number} point */
  triangle(point) {
    const [x, top, reach] = [this.pointX(point), point > 12, this.column / 2 - 1];
    const base = this.inward(top, 0);
    const tip = this.inward(top, Math.round(this.field * 0.41));
    return `${x - reach},${base} ${x},${tip} ${x + reach},${base}`;
  }

  /** @param {number} point */
  number(point) {
    return { x: this.pointX(point), y: this.inward(point > 12, -NUMBERS / 2) };
  }

  /**
   * The room that belongs to one of a seat's places: a point's whole column, its bar or its tray.
   * @param {number} seat
   * @param {number} place
   * @returns {Box}
   */
  box(seat, place) {
    if (place === OFF) return this.tray(seat);
    const point = this.seen(seat, place);
    const onBar = place === BAR;
    const top = onBar ? seat === this.seat : point > 12;
    const x = onBar ? this.middle.x : this.pointX(point);
    const centre = { x, y: this.inward(top, this.field / 4) };
    return around(centre, onBar ? this.frame.bar : this.column, this.field / 2);
  }

  /** @param {number} seat */
  tray(seat) {
    const top = seat !== this.seat;
    if (this.tall) {
      const x = this.across(this.edge(6) + 16 + TRAY / 2);
      return around({ x, y: this.inward(top, -NUMBERS - 20) }, TRAY, 42);
    }
    // The centred cube rests above the top tray.
    const y = this.inward(top, TRAY / 2 + (top ? 58 : 0));
    return around({ x: this.across(this.width - 35), y }, 44, TRAY);
  }

  /**
   * How many checkers fit in a place before they pile up.
   * @param {number} place
   */
  capacity(place) {
    return place === OFF ? Infinity : place === BAR ? BAR_STACK : STACK;
  }

  /**
   * Where a seat's checker lies when it is the `index`th in its place.
   * @param {number} seat
   * @param {number} place
   * @param {number} index
   * @returns {Spot}
   */
  slot(seat, place, index) {
    const row = Math.min(index, this.capacity(place) - 1);
    const bottom = seat === this.seat;
    if (place === BAR) {
      const rise = 48 + row * CHECKER;
      return { x: this.middle.x, y: this.middle.y + (bottom ? -rise : rise) };
    }
    if (place === OFF) {
      const { x, y } = centreOf(this.tray(seat));
      const along = TRAY / 2 - 3 - SLAB / 2 - row * SLAB;
      if (this.tall) return { x: x + (this.mirrored ? -along : along), y };
      return { x, y: y + (bottom ? along : -along) };
    }
    const point = this.seen(seat, place);
    return { x: this.pointX(point), y: this.inward(point > 12, 21 + row * CHECKER) };
  }

  /**
   * Each player throws on their own right, which for the bottom player is the home side.
   * @param {number} seat
   * @param {number} index
   * @param {number} count
   */
  die(seat, index, count) {
    const { x, y } = centreOf(this.half(seat === this.seat));
    return { x: x + (index - (count - 1) / 2) * 56, y };
  }

  /** @param {import("./scene.js").Cube} cube */
  cube({ owner, offered }) {
    if (offered) return this.middle;
    if (owner !== null) return { x: this.middle.x, y: this.inward(owner !== this.seat, 24) };
    if (this.tall) return { x: this.across(this.width - 36), y: 28 };
    return { x: this.across(this.width - 35), y: this.inward(true, 22) };
  }
}

/** @type {(centre: Spot, width: number, height: number) => Box} */
export const around = ({ x, y }, width, height) => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** @type {(box: Box) => Spot} */
export const centreOf = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
