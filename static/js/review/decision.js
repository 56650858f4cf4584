/** The verdict on whichever move the replay shows. */

import { html } from "../dom.js";
import { gettext } from "../i18n.js";
import { unreadable } from "./advice.js";
import { VerdictPages } from "./verdict-pages.js";
import { showVerdict } from "./verdict.js";

export class Decision {
  #pages;
  /** @type {string | undefined} */
  #drawn;

  /**
   * @param {HTMLElement} element
   * @param {import("../replay/replay.js").Replay} replay
   */
  constructor(element, replay) {
    const { url, recordsAPage } = replay.panel.dataset;
    /** @param {number} number */
    const read = async (number) => {
      const response = await fetch(`${url}verdicts/${number}/`);
      return response.ok ? response.json() : Promise.reject(response);
    };
    this.element = element;
    this.replay = replay;
    this.#pages = new VerdictPages(read, Number(recordsAPage), replay.events.at(-1)?.seq ?? 0);
  }

  /** Show what is at hand at once, and then anything newer. */
  show() {
    this.#draw(this.replay.seq);
    this.#update(this.replay.seq);
  }

  /** More has been graded. */
  refresh() {
    this.#pages.outdate();
    this.#update(this.replay.seq);
  }

  /** @param {number} seq */
  async #update(seq) {
    const pages = this.#pages;
    while (!pages.isCurrent(seq)) {
      const failure = await pages.load(seq).catch(unreadable);
      if (seq !== this.replay.seq) return;
      if (failure) return this.#drawn ? undefined : this.#say(failure);
      if (!this.#drawn || pages.find(seq) !== this.#drawn) this.#draw(seq);
    }
    pages.readAround(seq);
  }

  /** @param {number} seq */
  #draw(seq) {
    const { element } = this;
    const markup = (this.#drawn = this.#pages.find(seq));
    if (!markup) {
      const isUngraded = this.#pages.isCurrent(seq);
      const sentence = isUngraded ? gettext("This move is not graded yet.") : gettext("Loading…");
      return this.#say(html("p", { class: "muted" }, sentence));
    }
    const hadFocus = element.contains(document.activeElement);
    showVerdict(element, markup, this.replay.showArrows);
    element.parentElement?.scrollTo(0, 0);
    if (hadFocus) element.parentElement?.focus();
  }

  /** @param {HTMLElement} sentence */
  #say(sentence) {
    this.element.replaceChildren(sentence);
  }
}
