/** The dialogs for the dice, the cube and the score. The board follows them as they change. */

import "../dialogs.js";
import { find } from "../dom.js";
import { decisionOf, isMatchPoint, withCube, withDecision, withOwner, withScore } from "./setup.js";

/** @typedef {import("./setup.js").Setup} Setup */

const [dice, cube, score] = ["dice", "cube", "score"].map((name) =>
  find(`#${name}-form`, HTMLFormElement),
);

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement} */
const field = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * @param {() => Setup} current
 * @param {(setup: Setup) => void} change
 */
export function attachPickers(current, change) {
  dice.addEventListener("input", () => {
    change({ ...current(), turn: Number(field(dice, "turn").value) });
  });
  dice.addEventListener("submit", ({ submitter }) => {
    change(withDecision(current(), submitter?.getAttribute("value") ?? ""));
  });
  // Enter on a radio button would press the first roll.
  dice.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    dice.closest("dialog")?.close();
  });
  attachTyping((typed) => change(withDecision(current(), typed)));
  cube.addEventListener("input", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    change(name === "owner" ? withOwner(current(), value) : withCube(current(), Number(value)));
  });
  score.addEventListener("input", () => {
    const [length, bottom_score, top_score] = ["length", "bottom_score", "top_score"].map((name) =>
      Number(field(score, name).value),
    );
    const [crawford, jacoby] = ["crawford", "jacoby"].map((name) => field(score, name).checked);
    if (!score.checkValidity()) return;
    change(withScore(current(), { length, bottom_score, top_score, crawford, jacoby }));
  });
}

/** @param {(dice: string) => void} choose */
function attachTyping(choose) {
  const dialog = find("#dice-dialog", HTMLDialogElement);
  let typed = "";
  dialog.addEventListener("close", () => (typed = ""));
  dialog.addEventListener("keydown", ({ key, repeat }) => {
    if (repeat || !/^[1-6]$/.test(key)) return;
    typed += key;
    if (typed.length < 2) return;
    choose(typed);
    dialog.close();
  });
}

/** @param {Setup} setup */
export function showInPickers(setup) {
  field(dice, "turn").value = `${setup.turn}`;
  for (const button of dice.querySelectorAll("button")) {
    button.ariaCurrent = `${button.value === decisionOf(setup)}`;
  }
  field(cube, "owner").value = `${setup.owner}`;
  field(cube, "cube").value = `${setup.cube}`;
  find("#scores", HTMLElement).hidden = setup.length === 0;
  find("#jacoby", HTMLElement).hidden = setup.length > 0;
  find("#crawford", HTMLElement).hidden = !isMatchPoint(setup);
  // What is being typed is left as it is.
  if (score.closest("dialog")?.open) return;
  for (const name of /** @type {const} */ (["length", "bottom_score", "top_score"])) {
    field(score, name).value = `${setup[name]}`;
  }
  field(score, "crawford").checked = setup.crawford;
  field(score, "jacoby").checked = setup.jacoby;
}
