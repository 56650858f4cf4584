/** Asking the engine. The server answers 202 until it knows, and asking again is how to wait. */

import { html, post } from "../dom.js";
import { gettext } from "../i18n.js";

const FIRST_PAUSE = 150;
const LONGEST_PAUSE = 1000;
const PATIENCE = 45_000;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * The answer, or an `error` in words. Null once `wanted` says that nobody waits for it.
 * @param {string} url
 * @param {Parameters<typeof post>[1]} fields
 * @param {() => boolean} [wanted]
 * @returns {Promise<any>}
 */
export async function ask(url, fields, wanted = () => true) {
  const deadline = performance.now() + PATIENCE;
  let wait = FIRST_PAUSE;
  while (performance.now() < deadline) {
    const answer = await post(url, fields)
      .then((response) => (response.status === 202 ? null : response.json()))
      .catch(() => ({ error: gettext("The server cannot be reached. Try again in a moment.") }));
    if (!wanted()) return null;
    if (answer) return answer;
    await pause(wait);
    wait = Math.min(wait * 1.2, LONGEST_PAUSE);
  }
  return { error: gettext("The engine is not answering. Try again in a moment.") };
}

/**
 * A play or a cube action, as the server reads it.
 * @param {string} verb
 * @param {number[][]} [steps]
 */
export function actionFields(verb, steps = []) {
  return { verb, steps: steps.map((step) => step.join("/")).join(" ") };
}

/**
 * What one of the server's templates has worded. They escape every name; pass nothing else.
 * @param {string} markup
 */
export function fromServer(markup) {
  return [...new DOMParser().parseFromString(markup, "text/html").body.children];
}

export function thinking() {
  return html("p", { class: "muted" }, gettext("The engine is thinking…"));
}

/** @param {string} sentence */
export function failure(sentence) {
  return html("p", { class: "notice bad" }, sentence);
}

/**
 * Why a review could not be read. A match's review is missing only once the match is deleted.
 * @param {Response | null} response
 */
export function unreadable(response) {
  return failure(
    response?.status === 404
      ? gettext("This match no longer exists.")
      : gettext("The server cannot be reached. Try again in a moment."),
  );
}
