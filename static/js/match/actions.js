/** Sending what the player does: once each, across a reload, and past the coach if there is one. */

import { announce } from "../board/speech.js";
import { randomKey } from "../dom.js";
import { Unanswered } from "./unanswered.js";

/** @typedef {import("./connection.js").Message} Message */
/** @typedef {import("./connection.js").Request} Request */

/** @typedef {{allow: (action: Message) => Promise<boolean>}} Coach */

const COACHED = ["play", "roll", "double", "take", "drop"];
/** These answer what the match asks, so that it then asks no more. */
const DECISIONS = [...COACHED, "resign", "accept", "reject"];

export class Actions {
  /** @type {Coach | null} */
  coach = null;
  /** Whether the coach is looking at a decision. */
  consulting = false;
  /** @type {(line: Request, sentence: string) => void} */
  onChatRefused = () => {};
  #match;
  #connection;
  #unanswered;

  /**
   * @param {import("./model.js").Match} match
   * @param {import("./connection.js").Connection} connection
   */
  constructor(match, connection) {
    this.#match = match;
    this.#connection = connection;
    this.#unanswered = new Unanswered(match);
  }

  /** Send again what an earlier page left unanswered, unless the match has moved past it. */
  resume() {
    for (const request of this.#unanswered.all()) {
      if (request.type === "chat" || request.seq === this.#match.live.seq) this.#deliver(request);
      else this.#unanswered.forget(request);
    }
  }

  /**
   * Answer what the player is asked.
   * @param {Message} decision
   * @returns {Promise<boolean>} False if the coach had it taken back.
   */
  async decide(decision) {
    const match = this.#match;
    if (!match.asked || this.consulting) return true;
    const action = { ...decision, seq: match.live.seq };
    if (this.coach && COACHED.includes(action.type)) {
      this.consulting = true;
      match.changed();
      const allowed = await this.coach.allow(action).catch(() => true);
      this.consulting = false;
      if (!allowed || action.seq !== match.live.seq) {
        match.changed();
        return allowed;
      }
    }
    await this.send(action);
    return true;
  }

  /**
   * Send anything, and show the reason if it is refused.
   * @param {Message} message
   * @returns {Promise<boolean>} Whether the server took it.
   */
  async send(message) {
    const { live, sending, you } = this.#match;
    const request = { seq: live.seq, seat: you, ...message, id: randomKey() };
    const isRepeat = sending.some(({ type, seq }) => type === request.type && seq === request.seq);
    return isRepeat && request.type !== "chat" ? false : this.#deliver(request);
  }

  /** @param {string} sentence */
  refuse(sentence) {
    announce(sentence);
    this.#match.warn(sentence);
  }

  /** @param {Request} request */
  async #deliver(request) {
    const match = this.#match;
    const decides = DECISIONS.includes(request.type);
    if (decides) match.answered = request.seq;
    match.sending.push(request);
    const answered = this.#connection.request(request);
    this.#unanswered.keep(request);
    match.changed();

    const answer = await answered;
    this.#unanswered.forget(request);
    match.sending = match.sending.filter((other) => other !== request);
    if (answer.type === "refused") {
      if (decides && match.answered === request.seq) match.answered = null;
      this.#connection.send({ type: "sync" });
      if (request.type === "chat") this.onChatRefused(request, answer.message);
      else if (answer.code !== "stale") this.refuse(answer.message);
    }
    match.changed();
    return answer.type === "ack";
  }
}
