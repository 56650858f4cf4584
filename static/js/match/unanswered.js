/** What a seat has sent and the server has not answered, kept so that a reload loses none of it. */

import { keys, load, remove, save } from "../fairness/store.js";

/** @typedef {import("./connection.js").Request} Request */

const PREFIX = "unanswered:";
const KEPT_FOR = 30 * 24 * 3600 * 1000;

export class Unanswered {
  #prefix;

  /** @param {import("./model.js").Match} match */
  constructor({ live }) {
    this.#prefix = `${PREFIX}${live.match}:${live.you}:`;
    for (const key of keys(PREFIX)) if (!(Date.now() - load(key)?.at < KEPT_FOR)) remove(key);
  }

  /** @returns {Request[]} The earliest first. */
  all() {
    const kept = keys(this.#prefix).map(load).filter(Boolean);
    return kept.sort((first, second) => first.at - second.at).map(({ request }) => request);
  }

  /**
   * Each has a key of its own, so that two tabs never overwrite each other's.
   * @param {Request} request
   */
  keep(request) {
    const key = this.#prefix + request.id;
    if (!load(key)) save(key, { request, at: Date.now() });
  }

  /** @param {Request} request */
  forget({ id }) {
    remove(this.#prefix + id);
  }
}
