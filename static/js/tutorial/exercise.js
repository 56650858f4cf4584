/** What every exercise has: the server's verdict, a hint, "show me" and starting again. */

import { announce } from "../board/speech.js";
import { find, post } from "../dom.js";
import { fill, gettext } from "../i18n.js";

/**
 * @typedef {object} Activity
 * @property {() => void} reset Go back to the start, ready for an answer.
 * @property {() => void | Promise<void>} show Demonstrate the solution, for the learner to give.
 */

/** @typedef {(exercise: Exercise, data: any) => Activity} Kind */

export class Exercise {
  /** Whether an answer may be given: not while one is being judged, nor after a right one. */
  open = true;
  #attempt = 0;
  #feedback;
  #activity;

  /**
   * @param {HTMLElement} element
   * @param {{hint: string, why: string}} data
   * @param {Kind} kind
   */
  constructor(element, data, kind) {
    this.element = element;
    this.#feedback = find(".feedback", HTMLElement, element);
    this.#activity = kind(this, data);
    this.#activity.reset();
    this.button("hint").addEventListener("click", () => this.say(data.hint, "warn"));
    this.button("show").addEventListener("click", () => {
      this.#restart();
      this.say(fill(gettext("Solution: %(why)s"), { why: data.why }), "plain");
      void this.#activity.show();
    });
    this.button("again").addEventListener("click", () => {
      this.#restart();
      this.#focusTask();
    });
  }

  get stage() {
    return find(".stage", HTMLElement, this.element);
  }

  /** @param {string} name */
  button(name) {
    return find(`button[name="${name}"]`, HTMLButtonElement, this.element);
  }

  /**
   * @param {string} sentence
   * @param {"good" | "bad" | "warn" | "plain"} tone
   * @param {{announced?: boolean}} [options] Whether a screen reader has had it already.
   */
  say(sentence, tone, { announced = false } = {}) {
    this.#feedback.className = `feedback notice ${tone}`;
    this.#feedback.textContent = sentence;
    this.#feedback.scrollIntoView({ block: "nearest" });
    if (!announced) announce(sentence);
  }

  /** Withdraw a complaint, once the learner has moved on. A hint stays. */
  forgive() {
    if (this.#feedback.matches(".bad")) this.#clear();
  }

  /**
   * Have an answer judged. Resolves to whether it is right, or to null if there is no verdict.
   * @param {string} answer
   * @returns {Promise<boolean | null>}
   */
  async submit(answer) {
    if (!this.open) return null;
    this.open = false;
    const attempt = this.#attempt;
    const verdict = await this.#judge(answer);
    if (verdict?.solved) this.element.classList.add("solved");
    if (attempt !== this.#attempt) return null;
    this.open = !verdict?.solved;
    if (!verdict) {
      this.say(
        gettext("Your answer could not be checked. Check your connection and try again."),
        "bad",
      );
      return null;
    }
    this.button("again").hidden = false;
    this.button("hint").hidden = this.button("show").hidden = verdict.solved;
    if (verdict.solved) this.say([gettext("Right!"), verdict.message].join(" "), "good");
    else this.say(verdict.message, "bad");
    return verdict.solved;
  }

  /**
   * @param {string} answer
   * @returns {Promise<{solved: boolean, message: string} | null>}
   */
  async #judge(answer) {
    try {
      const response = await post(this.element.dataset.judge ?? "", { answer });
      return response.ok ? await response.json() : null;
    } catch {
      return null;
    }
  }

  #restart() {
    this.#attempt += 1;
    this.open = true;
    this.#clear();
    this.button("again").hidden = true;
    this.button("hint").hidden = this.button("show").hidden = false;
    this.#activity.reset();
  }

  #clear() {
    this.#feedback.className = "feedback";
    this.#feedback.textContent = "";
  }

  #focusTask() {
    find("h2", HTMLElement, this.element).focus();
  }
}

/**
 * Dim a button without disabling it, which would drop the keyboard's focus.
 * @param {HTMLButtonElement} button
 * @param {boolean} usable
 */
export function offer(button, usable) {
  button.setAttribute("aria-disabled", String(!usable));
}
