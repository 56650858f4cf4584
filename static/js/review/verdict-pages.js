/** A review's verdicts, read about a game at a time and ahead of the move that is shown. */

/** @typedef {Record<number, {html: string, rough: boolean}>} Page By sequence number. */

export class VerdictPages {
  /** @type {Map<number, {verdicts: Page, edition: number}>} */
  #pages = new Map();
  /** @type {Map<number, Promise<void>>} */
  #reading = new Map();
  #edition = 0;
  #read;
  #size;
  #lastSeq;

  /**
   * @param {(number: number) => Promise<Page>} read
   * @param {number} size The move records that a page covers.
   * @param {number} lastSeq
   */
  constructor(read, size, lastSeq) {
    this.#read = read;
    this.#size = size;
    this.#lastSeq = lastSeq;
  }

  /**
   * The markup that is at hand, if any.
   * @param {number} seq
   */
  find(seq) {
    return this.#pages.get(this.#numberOf(seq))?.verdicts[seq]?.html;
  }

  /**
   * Whether the server has nothing better than `find` has. A verdict at full depth is final.
   * @param {number} seq
   */
  isCurrent(seq) {
    const page = this.#pages.get(this.#numberOf(seq));
    return page?.edition === this.#edition || page?.verdicts[seq]?.rough === false;
  }

  /**
   * Rejects as `read` does, and can then be tried again.
   * @param {number} seq
   */
  async load(seq) {
    await this.#fetch(this.#numberOf(seq));
  }

  /**
   * Read the pages on either side. A failure is reported only when one of them is needed.
   * @param {number} seq
   */
  async readAround(seq) {
    const here = this.#numberOf(seq);
    for (const number of [here + 1, here - 1]) {
      const exists = number >= 0 && number <= this.#numberOf(this.#lastSeq);
      if (exists && !this.#pages.has(number)) await this.#fetch(number).catch(() => {});
    }
  }

  /** More has been graded, so a verdict that was missing or rough may now be there in full. */
  outdate() {
    this.#edition += 1;
  }

  /** @param {number} seq */
  #numberOf(seq) {
    return Math.floor(seq / this.#size);
  }

  /** @param {number} number */
  #fetch(number) {
    const edition = this.#edition;
    const reading =
      this.#reading.get(number) ??
      this.#read(number)
        .then((verdicts) => void this.#pages.set(number, { verdicts, edition }))
        .finally(() => this.#reading.delete(number));
    this.#reading.set(number, reading);
    return reading;
  }
}
