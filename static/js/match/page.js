/** Small means shared by the parts of the match page. */

import { find } from "../dom.js";

/** Milliseconds before a script that did not arrive is asked for again. */
const RETRY = 2000;

/** @param {string} id */
export const part = (id) => find(`#${id}`, HTMLElement);

/**
 * Set an element's text, touching it only if that changes it.
 * @param {Element} element
 * @param {string | number} text
 */
export function write(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * Switch a button off without taking the focus from it.
 * @param {Element} button
 * @param {boolean} enabled
 */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/**
 * @param {Element} button
 * @param {() => void} action Skipped while the button is switched off.
 */
export function onPress(button, action) {
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

/** Whether the focus may be moved: it is not in a dialog, the chat or the page's header. */
export function focusIsAtPlay() {
  const focused = document.activeElement;
  return !focused?.closest("dialog[open], #chat, header");
}

/**
 * For a part that only some screens have room for, so that the others do not load its script.
 * @param {Element} element
 * @param {() => void} start
 */
export function whenShown(element, start) {
  const observer = new ResizeObserver(() => {
    if (element.clientWidth === 0) return;
    observer.disconnect();
    start();
  });
  observer.observe(element);
}

/**
 * For a script that is fetched after the page has opened, when the connection may be down.
 * @template T
 * @param {() => Promise<T>} importScript
 * @returns {Promise<T>}
 */
export async function load(importScript) {
  for (;;) {
    const script = await importScript().catch(() => null);
    if (script) return script;
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
}
