/** Step through some turns of an annotated game. Without scripts, all their notes are listed. */

import { Board } from "../board/board.js";
import { announce } from "../board/speech.js";
import { find } from "../dom.js";
import { offer } from "./exercise.js";

/** @param {Element} element */
export function commentary(element) {
  /** @type {Partial<import("../board/scene.js").Scene>[]} */
  const scenes = JSON.parse(find("script", HTMLScriptElement, element).text);
  for (const part of element.querySelectorAll("[hidden]")) part.removeAttribute("hidden");
  const board = new Board(find(".stage", HTMLElement, element), scenes[0]);
  if (scenes.length === 1) return;

  const notes = [...element.querySelectorAll("li")];
  const back = find("[name=back]", HTMLButtonElement, element);
  const forward = find("[name=forward]", HTMLButtonElement, element);
  let shown = 0;

  function draw() {
    board.set(scenes[shown]);
    notes.forEach((note, index) => note.classList.toggle("is-shown", index === shown));
    find(".turn-count", HTMLElement, element).textContent = `${shown + 1} / ${scenes.length}`;
    offer(back, shown > 0);
    offer(forward, shown < scenes.length - 1);
  }

  /** @param {number} index */
  function go(index) {
    if (!scenes[index]) return;
    shown = index;
    draw();
    announce(notes[shown].innerText);
  }

  back.addEventListener("click", () => go(shown - 1));
  forward.addEventListener("click", () => go(shown + 1));
  element.classList.add("is-stepped");
  draw();
}
