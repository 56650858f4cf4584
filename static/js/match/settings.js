/** The player's preferences for the board, changed in the page's menu. */

import { find, post, readJson } from "../dom.js";

/** @type {{mirrored: boolean, sound: boolean, pips: boolean, auto_forced: boolean, board: string}} */
export const settings = readJson("preferences");

/** @param {() => void} onChange */
export function watchSettings(onChange) {
  const form = find("#settings", HTMLFormElement);
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const choice = { [target.name]: target.type === "radio" ? target.value : target.checked };
    Object.assign(settings, choice);
    document.documentElement.dataset.board = settings.board;
    onChange();
    // Offline, the choice still holds for this page.
    post(form.action, choice).catch(() => {});
  });
}
