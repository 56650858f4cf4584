/** Sending the player's decisions: once each, and past the coach if there is one. */

import { announce } from "../board/speech.js";

/** @typedef {import("./connection.js").Message} Message */

/** @typedef {{allow: (action: Message) => Promise<boolean>}} Coach */

const COACHED = ["play", "roll", "double", "take", "drop"];

export class Actions {
  /** @type {Coach | null} */
  coach = null;
  /** Whether the coach is looking at a decision. */
  consulting = false;
  #match;
  #connection;

  /**
   * @param {import("./model.js").Match} match
   * @param {import("./connection.js").Connection} connection
   */
  constructor(match, connection) {
    this.#match = match;
    this.#connection = connection;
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
    match.answered = action.seq;
    match.changed();
    if (!(await this.send(action))) {
      match.answered = null;
      match.changed();
    }
    return true;
  }

  /**
   * Send anything, and show the reason if it is refused.
   * @param {Message} message
   */
  async send(message) {
    const answer = await this.#connection.request({ seq: this.#match.live.seq, ...message });

    if (answer.type === "refused") {
      this.#connection.send({ type: "sync" });
      if (answer.code !== "stale") this.refuse(answer.message);
    }
    return answer.type === "ack";
  }

  /** @param {string} sentence */
  refuse(sentence) {
    announce(sentence);
    this.#match.tell(sentence, true);
  }
}
