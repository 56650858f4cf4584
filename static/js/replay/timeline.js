/** Which moment of a replay is shown, and the ways to move through them. */

/** @typedef {import("./moments.js").Moment} Moment */

export class Timeline {
  #index = 0;
  /** @type {((moment: Moment, stepped: boolean) => void)[]} */
  #listeners = [];
  /** @type {Map<number, number>} */
  #indexOfRoll;

  /** @param {Moment[]} moments */
  constructor(moments) {
    this.moments = moments;
    this.#indexOfRoll = new Map(moments.map(({ rollSeq, seq }, index) => [rollSeq ?? seq, index]));
  }

  get current() {
    return this.moments[this.#index];
  }

  get atStart() {
    return this.#index === 0;
  }

  get atEnd() {
    return this.#index === this.moments.length - 1;
  }

  /** @param {(moment: Moment, stepped: boolean) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * The moment that shows a move record: for a roll, its play.
   * @param {number} seq
   */
  momentOf(seq) {
    return this.moments[this.#indexOf(seq)];
  }

  /** @param {number} seq */
  goTo(seq) {
    this.#show(this.#indexOf(seq));
  }

  /** @param {number} by */
  step(by) {
    this.#show(this.#index + by);
  }

  /** To this game's first moment or, from there, the previous game's. */
  toGameStart() {
    const { game } = this.moments[this.#index - 1] ?? this.current;
    this.#show(this.moments.findIndex((moment) => moment.game === game));
  }

  /** To this game's last moment or, from there, the next game's. */
  toGameEnd() {
    const { game } = this.moments[this.#index + 1] ?? this.current;
    this.#show(this.moments.findLastIndex((moment) => moment.game === game));
  }

  /** @param {number} seq */
  #indexOf(seq) {
    const index = this.#indexOfRoll.get(seq) ?? this.moments.findIndex((at) => at.seq >= seq);
    return index < 0 ? this.moments.length - 1 : index;
  }

  /** @param {number} index */
  #show(index) {
    if (index === this.#index || !this.moments[index]) return;
    const stepped = Math.abs(index - this.#index) === 1;
    this.#index = index;
    for (const listener of this.#listeners) listener(this.current, stepped);
  }
}
