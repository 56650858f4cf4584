/** Hints and warnings in a coached match. */

import { after } from "../board/position.js";
import { announce } from "../board/speech.js";
import { html } from "../dom.js";
import { gettext } from "../i18n.js";
import { actionFields, ask, failure, fromServer, thinking } from "../review/advice.js";

/** @typedef {{type: string, steps?: import("../board/position.js").Step[]}} Action */
/** @typedef {{html: string, sound: Action[], error?: string}} Hint */

/**
 * @typedef {object} Table What the match page lends the coach.
 * @property {import("../board/board.js").Board} board
 * @property {string} matchId
 * @property {number} seat
 * @property {HTMLElement} slot
 * @property {HTMLElement} panel
 * @property {() => import("../board/turn.js").Turn | null} turn
 */

/**
 * @typedef {object} Question What the player must decide.
 * @property {number} seq
 * @property {string[]} position
 * @property {boolean} forced
 * @property {Promise<Hint | null>} hint Asked for at once, while the player thinks.
 */

const DECIDING = ["roll", "move", "doubled"];
/** A quicker check is not worth a notice. */
const NOTICE_AFTER = 700;

/** @param {Table} table */
export function attach(table) {
  return new Coach(table);
}

class Coach {
  /** @type {Question | null} */
  #question = null;
  /** @type {((allowed: boolean) => void) | null} */
  #settle = null;
  #button = button(gettext("Hint"), () => this.#hint());
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#button.id = "hint";
    this.#enable();
    table.slot.append(this.#button);
    table.board.on("step", () => this.#settle || this.#close());
  }

  /** @param {{state: any, options: any, seq: number, mine: boolean}} view */
  update({ state, options, seq, mine }) {
    const deciding = mine && DECIDING.includes(state.phase);
    if (deciding ? seq === this.#question?.seq : !this.#question) return;
    this.#settle?.(false);
    this.#close();
    const forced = Boolean(options.graph?.forced);
    this.#question = deciding
      ? { seq, position: state.position, forced, hint: this.#ask("hint", seq) }
      : null;
    this.#enable();
  }

  /**
   * Whether to send an action. A coach that cannot answer lets the match go on.
   * @param {Action} action
   * @returns {Promise<boolean>}
   */
  async allow(action) {
    const question = this.#question;
    if (!question || question.forced) return true;
    this.#close();
    /** @type {Promise<boolean>} */
    const decided = new Promise((resolve) => (this.#settle = resolve));
    this.#enable();
    this.#check(question, action);
    const allowed = await decided;
    this.#settle = null;
    this.#close();
    this.#enable();
    return allowed;
  }

  /**
   * @param {Question} question
   * @param {Action} action
   */
  async #check(question, action) {
    const settle = this.#settle;
    const goOn = button(gettext("Go ahead anyway"), () => settle?.(true));
    const open = () => this.#settle === settle;
    const slow = setTimeout(() => open() && this.#show([thinking()], goOn), NOTICE_AFTER);
    const sound = (await question.hint)?.sound?.some((each) => this.#same(question, each, action));
    const fields = actionFields(action.type, action.steps);
    const answer = sound || !open() ? null : await this.#ask("check", question.seq, fields);
    clearTimeout(slow);
    if (!open()) return;
    if (!answer?.warning && !answer?.error) return settle?.(true);
    const rethink = button(gettext("Think again"), () => settle?.(false), "primary");
    // The last button lies over Confirm, where a second tap must not send the blunder.
    this.#show(
      answer.warning ? fromServer(answer.warning) : [failure(answer.error)],
      goOn,
      rethink,
    );
    rethink.focus();
  }

  async #hint() {
    const question = this.#question;
    if (!question || this.#settle) return;
    const close = button(gettext("Close"), () => this.#close());
    this.#show([thinking()], close);
    if ((await question.hint)?.error) question.hint = this.#ask("hint", question.seq);
    const hint = await question.hint;
    if (!hint || !close.isConnected) return;
    if (hint.error) return this.#show([failure(hint.error)], close);
    const { board, seat } = this.#table;
    const turn = this.#table.turn();
    const { steps = [] } = hint.sound[0];
    const play = button(gettext("Make this play"), () => turn?.follow(steps), "primary");
    turn?.reset();
    this.#show(fromServer(hint.html), ...(turn ? [close, play] : [close]));
    board.set({ arrows: [{ seat, steps, tone: "good" }] });
  }

  /**
   * @param {Question} question
   * @param {...Action} pair
   */
  #same({ position }, ...pair) {
    const [one, other] = pair.map(({ type, steps = [] }) =>
      [type, after(position, this.#table.seat, steps)].join(),
    );
    return one === other;
  }

  /**
   * @param {"hint" | "check"} what
   * @param {number} seq
   * @param {Record<string, string>} [fields]
   */
  #ask(what, seq, fields) {
    const url = `/m/${this.#table.matchId}/coach/${what}/`;
    return ask(url, { ...fields, seq }, () => this.#question?.seq === seq);
  }

  /**
   * @param {Node[]} words
   * @param {...HTMLElement} buttons
   */
  #show(words, ...buttons) {
    const text = html("div", { class: "coach-words", id: "coach-words" }, ...words);
    const names = { "aria-label": gettext("Coach"), "aria-describedby": "coach-words" };
    const actions = html("div", { class: "coach-actions" }, ...buttons);
    const card = html("div", { class: "coach", role: "group", ...names }, text, actions);
    this.#table.panel.replaceChildren(card);
    announce(text.innerText);
  }

  #close() {
    const { board, panel } = this.#table;
    if (!panel.hasChildNodes()) return;
    if (panel.contains(document.activeElement)) board.focus();
    panel.replaceChildren();
    board.set({ arrows: [] });
  }

  #enable() {
    this.#button.ariaDisabled = `${!this.#question || Boolean(this.#settle)}`;
  }
}

/**
 * @param {string} label
 * @param {() => unknown} press
 */
function button(label, press, kind = "") {
  const element = html("button", { type: "button", class: `button ${kind}` }, label);
  element.addEventListener("click", press);
  return element;
}
