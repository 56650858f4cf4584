/** The match's socket. It reconnects by itself and sends again whatever was not answered. */

import { siteAnswers } from "../probe.js";

/** @typedef {{type: string} & Record<string, any>} Message */
/** @typedef {Message & {id: string}} Request */
/** @typedef {"online" | "reconnecting" | "offline" | "gone"} Link */

const SILENCE = 12_000;
/** A heartbeat comes every 5 s, and an answer at once. Later than this, the server is pinged. */
const LATE_HEARTBEAT = 6000;
const LATE_ANSWER = 1500;
const PING_PATIENCE = 3500;
const PING = { type: "ping", id: "ping" };
const FIRST_RETRY = 250;
const LONGEST_RETRY = 4000;
const NO_SUCH_MATCH = 4404;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {message: Message, settle: (answer: Message) => void}>} */
  #unanswered = new Map();
  /** Whether this socket has brought a snapshot, which shows that it can take requests. */
  #isReady = false;
  #isProbing = false;
  #retry = FIRST_RETRY;
  #timer = 0;
  #suspicion = 0;
  #isPinging = false;
  #address;
  #onMessage;
  #onLink;

  /**
   * @param {string} matchId
   * @param {(message: Message) => void} onMessage
   * @param {(link: Link) => void} onLink
   */
  constructor(matchId, onMessage, onLink) {
    const origin = location.origin.replace("http", "ws");
    this.#address = `${origin}/ws/m/${matchId}/?lang=${document.documentElement.lang}&seen=client`;
    this.#onMessage = onMessage;
    this.#onLink = onLink;
    addEventListener("online", () => this.#reopen());
    addEventListener("offline", () => this.#lost());
    // A phone that wakes may hold a socket that has missed messages, or has died unnoticed.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      if (this.#socket) this.send({ type: "sync" });
      else this.#reopen();
    });
    this.#open();
  }

  /**
   * Send a message that is worthless later, if the socket is open.
   * @param {Message} message
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /**
   * Send a message until the server answers it.
   * @param {Request} message
   * @returns {Promise<Message>} The `ack` or the `refused`.
   */
  request(message) {
    if (this.#isReady) {
      this.send(message);
      if (!this.#isPinging) this.#suspectAfter(LATE_ANSWER);
    }
    return new Promise((settle) => this.#unanswered.set(message.id, { message, settle }));
  }

  async #reopen() {
    if (this.#isProbing) return;
    this.#isProbing = true;
    this.#discard();
    const isBack = await siteAnswers();
    this.#isProbing = false;
    if (isBack) this.#open();
    else this.#lost();
  }

  #open() {
    this.#discard();
    const socket = (this.#socket = new WebSocket(this.#address));
    socket.onmessage = (event) => this.#heard(JSON.parse(event.data));
    socket.onclose = ({ code }) => {
      if (code !== NO_SUCH_MATCH) return this.#lost();
      this.#discard();
      this.#onLink("gone");
    };
    this.#after(SILENCE, () => this.#lost());
  }

  /** @param {Message} message */
  #heard(message) {
    this.#suspectAfter(LATE_HEARTBEAT);
    // That answer shows that the server runs, and only a heartbeat that it reaches its database.
    if (message.id === PING.id) return;
    this.#after(SILENCE, () => this.#lost());
    if (message.type === "snapshot" && !this.#isReady) {
      this.#isReady = true;
      this.#retry = FIRST_RETRY;
      this.#unanswered.forEach((request) => this.send(request.message));
      this.#onLink("online");
    }
    const request = this.#unanswered.get(message.id);
    if (message.code === "unavailable") {
      // A new socket sends everything again, and shows that the site is away meanwhile.
      this.#lost();
    } else if (request) {
      this.#unanswered.delete(message.id);
      request.settle(message);
    } else {
      this.#onMessage(message);
    }
  }

  /**
   * A frozen server keeps its sockets open. One that is only busy still answers a ping.
   * @param {number} silence
   */
  #suspectAfter(silence) {
    clearTimeout(this.#suspicion);
    this.#isPinging = false;
    this.#suspicion = setTimeout(() => {
      this.#isPinging = true;
      this.send(PING);
      this.#suspicion = setTimeout(() => this.#lost(), PING_PATIENCE);
    }, silence);
  }

  #lost() {
    this.#discard();
    this.#onLink(navigator.onLine ? "reconnecting" : "offline");
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#after(this.#retry * (0.5 + Math.random() / 2), () => this.#reopen());
    this.#retry = Math.min(this.#retry * 2, LONGEST_RETRY);
  }

  #discard() {
    clearTimeout(this.#timer);
    clearTimeout(this.#suspicion);
    this.#isReady = false;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
