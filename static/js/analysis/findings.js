/** The engine's findings on one position, and the plays that are tried in it on the board. */

import { announce } from "../board/speech.js";
import { Turn } from "../board/turn.js";
import { find } from "../dom.js";
import { actionFields, ask, failure, thinking } from "../review/advice.js";
import { showVerdict } from "../review/verdict.js";

/** @typedef {import("../board/position.js").Step} Step */

/** @param {string} id */
const part = (id) => find(`#${id}`, HTMLElement);

/**
 * The coach's link asks for a rollout of the position that it opens, and of no later one.
 * @param {HTMLElement} result
 */
function lookDeeperIfLinked(result) {
  if (location.hash !== "#deeper") return;
  history.replaceState(history.state, "", location.pathname + location.search);
  /** @type {HTMLElement | null} */ (result.querySelector(".deeper-start"))?.click();
}

export class Findings {
  /** @type {Turn | null} */
  turn = null;
  /** @type {Step[] | null} The whole play that was tried or picked. */
  play = null;
  #board;
  #setup;
  #asked = 0;
  /** @type {Promise<any> | null} */
  #analysis = null;
  #showsTry = false;
  #isResetting = false;
  #isStopped = false;

  /**
   * @param {import("../board/board.js").Board} board It shows the setup.
   * @param {import("./setup.js").Setup} setup
   */
  constructor(board, setup) {
    this.#board = board;
    this.#setup = setup;
    // Such a page already says why there is no analysis.
    if (!("noEngine" in part("result").dataset)) this.#showAnalysis();
  }

  /** @param {import("../board/graph.js").Graph} graph */
  allowTries(graph) {
    const { turn: seat, first_die, second_die } = this.#setup;
    const turn = new Turn(this.#board, {
      seat,
      dice: [first_die, second_die],
      graph,
      onChange: () => this.#moved(turn),
      onRefuse(sentence) {
        part("refusal").textContent = sentence;
        part("refusal").hidden = false;
      },
    });
    this.turn = turn;
    this.#offer(this.play);
  }

  /** Nothing that was said of this position holds any longer. */
  stop() {
    this.#isStopped = true;
    this.turn?.stop();
    this.turn = null;
    part("result").replaceChildren();
    this.#offer(null);
  }

  /** @param {Turn} turn */
  #moved(turn) {
    if (this.#isResetting) return;
    const { steps, complete } = turn;
    this.#board.set({ arrows: [] });
    this.#offer(complete ? steps : null);
    for (const picked of part("result").querySelectorAll("[aria-pressed=true]")) {
      picked.ariaPressed = "false";
    }
    if (complete) this.#show(this.#ask(actionFields("play", steps)));
    else if (this.#showsTry) this.#showAnalysis();
    this.#showsTry = complete;
  }

  #showAnalysis() {
    this.#analysis ??= this.#ask({}).then((answer) => {
      if (answer?.error) this.#analysis = null;
      return answer;
    });
    this.#show(this.#analysis);
  }

  /** @param {Record<string, string>} action */
  #ask(action) {
    return ask(
      part("bench").dataset.ask ?? "",
      { ...this.#setup, ...action },
      () => !this.#isStopped,
    );
  }

  /** @param {Promise<any>} question */
  async #show(question) {
    const [asked, result] = [++this.#asked, part("result")];
    result.replaceChildren(thinking());
    const answer = await question;
    if (this.#isStopped || asked !== this.#asked) return;
    const { error, html } = answer;
    const notice = document.getElementById("closed");
    if (error && notice?.textContent?.startsWith(error)) return result.replaceChildren();
    notice?.remove();
    if (error) result.replaceChildren(failure(error));
    else showVerdict(result, html, (arrows, isPicked) => this.#draw(arrows ?? [], isPicked));
    const headline = result.querySelector(".verdict > :first-child") ?? result;
    announce(headline.textContent ?? "");
    if (!error) lookDeeperIfLinked(result);
  }

  /**
   * Arrows start from the position itself, so picking a play takes back what was tried.
   * @param {import("../board/scene.js").Play[]} arrows
   * @param {boolean} isPicked
   */
  #draw(arrows, isPicked) {
    if (isPicked) {
      this.#isResetting = true;
      this.turn?.reset();
      this.#isResetting = false;
    }
    if (this.turn?.steps.length) return;
    this.#board.set({ arrows });
    this.#offer(isPicked ? arrows[0].steps : null);
  }

  /** @param {Step[] | null} play */
  #offer(play) {
    const { turn } = this;
    const hadFocus = part("prompt").contains(document.activeElement);
    this.play = play;
    part("refusal").hidden = true;
    part("advance").hidden = !play;
    part("undo").hidden = !turn?.steps.length;
    const isDoublet = this.#setup.first_die === this.#setup.second_die;
    part("swap").hidden = !turn || Boolean(play) || turn.steps.length > 0 || isDoublet;
    part("situation").hidden = Boolean(play && turn?.steps.length);
    if (hadFocus && !part("prompt").querySelector(":focus:not([hidden])")) this.#board.focus();
  }
}
