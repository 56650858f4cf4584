/** "Look deeper", under whichever verdict is shown. A rollout goes on while other moves are seen. */

import { announce } from "../board/speech.js";
import { find, post } from "../dom.js";
import { LOCALES, gettext } from "../i18n.js";
import { failure, fromServer, pause } from "./advice.js";

/** @typedef {{running?: boolean, progress?: number, html?: string, error?: string}} Report */

const POLL_PAUSE = 1000;
const percentage = new Intl.NumberFormat(LOCALES, { style: "percent" });

/** @type {Map<string, Rollout>} By the address that the verdict offers. */
const rollouts = new Map();
/** @type {WeakMap<Element, string>} What each box shows, so that it is not redrawn under a finger. */
const drawn = new WeakMap();

class Rollout {
  /** @type {Report} */
  report = {};
  #asked = 0;

  /**
   * @param {string} offer
   * @param {string | null | undefined} picked A play to roll out besides those on offer.
   */
  constructor(offer, picked) {
    this.offer = offer;
    /** @type {URL} */
    this.url = new URL(offer, location.href);
    if (picked && this.lacks(picked)) this.url.searchParams.append("play", picked);
  }

  /** @param {string | null | undefined} play */
  lacks(play) {
    return Boolean(play) && !this.url.searchParams.getAll("play").includes(String(play));
  }

  /** @param {string} verb */
  async do(verb) {
    const asked = ++this.#asked;
    this.#note({ ...this.report, error: undefined, running: true });
    for (let next = verb; asked === this.#asked;) {
      const report = await post(`${this.url}`, { do: next })
        .then((response) => response.json())
        .catch(() => null);
      if (asked !== this.#asked) return;
      // Every verb can be repeated, so one that may not have arrived is sent again.
      const error = gettext("The server cannot be reached. Try again in a moment.");
      // A refusal comes without findings, and those that are shown still hold.
      this.#note(report ? { html: this.report.html, ...report } : { ...this.report, error });
      if (report && !report.running) return announce(this.#outcome());
      if (report) next = "follow";
      await pause(POLL_PAUSE);
    }
  }

  /** @param {Report} report */
  #note(report) {
    this.report = report;
    showRollouts(document);
  }

  #outcome() {
    const { error, html = "" } = this.report;
    return error ?? fromServer(html)[0]?.textContent ?? "";
  }
}

/**
 * Bring the verdicts up to date with the rollouts that this page has asked for.
 * @param {ParentNode} root
 */
export function showRollouts(root) {
  for (const box of root.querySelectorAll("[data-rollout]")) {
    const rollout = rollouts.get(box.getAttribute("data-rollout") ?? "");
    if (rollout) show(box, rollout);
  }
}

/**
 * @param {Element} box
 * @param {Rollout} rollout
 */
function show(box, rollout) {
  const { running, progress = 0, html = "", error = "" } = rollout.report;
  const hadFocus = box.contains(document.activeElement);
  const meter = find(".deeper-progress", HTMLElement, box);
  meter.hidden = !running;
  find("progress", HTMLProgressElement, meter).value = progress;
  find("span", HTMLElement, meter).textContent = percentage.format(progress);
  const hasAll = html && !error && !rollout.lacks(pickedBeside(box));
  find(".deeper-start", HTMLElement, box).hidden = Boolean(running || hasAll);
  if (drawn.get(box) !== html + error) {
    const hadTable = box.querySelector("table");
    const picked = box.querySelector("[aria-pressed=true]")?.getAttribute("data-play");
    drawn.set(box, html + error);
    const parts = [...fromServer(html), ...(error ? [failure(error)] : [])];
    const findings = find(".deeper-findings", HTMLElement, box);
    findings.replaceChildren(...parts);
    box.querySelector(`[data-play="${picked}"]`)?.setAttribute("aria-pressed", "true");
    if (hadFocus && !hadTable) findings.scrollIntoView({ block: "nearest" });
  }
  const focused = document.activeElement;
  if (hadFocus && !(box.contains(focused) && focused?.getClientRects().length)) {
    const buttons = [...box.querySelectorAll("button")].filter((each) => each.offsetParent);
    buttons.at(-1)?.focus({ preventScroll: true });
  }
}

/** @param {Element} box */
function pickedBeside(box) {
  const picked = box.closest(".verdict")?.querySelector("[data-play][aria-pressed=true]");
  return picked && !box.contains(picked) ? picked.getAttribute("data-play") : null;
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest(".verdict")) showRollouts(document);
  const verb = target instanceof HTMLElement && target.dataset.do;
  const box = verb && target.closest("[data-rollout]");
  if (!box) return;
  const offer = box.getAttribute("data-rollout") ?? "";
  const picked = pickedBeside(box);
  // Safari gives no focus to a button that is tapped, and the findings follow the focus.
  target.focus({ preventScroll: true });
  const known = rollouts.get(offer);
  const addsAPlay = target.matches(".deeper-start") && known?.lacks(picked);
  const rollout = known && !addsAPlay ? known : new Rollout(offer, picked);
  rollouts.set(offer, rollout);
  rollout.do(verb);
});
