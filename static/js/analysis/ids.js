/** Position IDs: those of the board, and one that is typed or pasted anywhere on the page. */

import "../copy-buttons.js";
import { find } from "../dom.js";
import { ask } from "../review/advice.js";

/**
 * What the server says of a position before any analysis.
 * @typedef {object} Described
 * @property {import("./setup.js").Setup} setup
 * @property {Record<string, string>} ids
 * @property {string} url
 * @property {import("../board/graph.js").Graph | null} graph
 */

const dialog = find("#id-dialog", HTMLDialogElement);
const form = find(".id-form", HTMLFormElement);
const field = find("[name=id]", HTMLInputElement, form);

/**
 * @param {string} url Reads an ID.
 * @param {(described: Described) => void} load
 */
export function attachIds(url, load) {
  let asked = 0;

  /** @param {string} text */
  async function read(text) {
    const mine = ++asked;
    const answer = await ask(url, { id: text }, () => mine === asked);
    if (!answer) return;
    for (const list of form.querySelectorAll("ul")) list.remove();
    find("#id-error", HTMLElement).textContent = answer.error ?? "";
    field.ariaInvalid = `${Boolean(answer.error)}`;
    field.value = answer.error ? text : "";
    if (answer.error) return dialog.open || dialog.showModal();
    load(answer);
    for (const each of document.querySelectorAll("dialog")) each.close();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    read(field.value);
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    // A number is meant for the score's fields.
    if (/^\s*\d*\s*$/.test(text)) return;
    event.preventDefault();
    read(text);
  });
  if ("atOnce" in dialog.dataset) dialog.showModal();
}

/** @param {Described["ids"] | null} ids Null for a position that has none yet. */
export function showIds(ids) {
  find("#ids", HTMLElement).hidden = !ids;
  for (const [kind, id] of Object.entries(ids ?? {})) find(`#${kind}`, HTMLInputElement).value = id;
}
