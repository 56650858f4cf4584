/** The analysis board. The form holds the position, and the board shows what the form holds. */

import { Board } from "../board/board.js";
import { pips } from "../board/position.js";
import { find } from "../dom.js";
import { fill, gettext } from "../i18n.js";
import { ask, failure, thinking } from "../review/advice.js";
import { showVerdict } from "../review/verdict.js";
import { attachEditor } from "./editor.js";

/** @param {string} id */
const part = (id) => find(`#${id}`, HTMLElement);
const form = find("#setup", HTMLFormElement);
const board = new Board(part("board"), { mirrored: "mirrored" in part("board").dataset });
const idField = find(".id-form [name=id]", HTMLInputElement);
let edits = 0;
/** Whether the ID field holds something newer than the board. */
let isIdWaiting = idField.value !== idField.defaultValue || idField.hasAttribute("aria-invalid");

function draw() {
  const fields = Object.fromEntries(new FormData(form));
  const position = [`${fields.bottom}`, `${fields.top}`];
  const [moving, offered] = [fields.phase === "move", fields.phase === "doubled"];
  const seat = Number(fields.turn);
  const values = [fields.first_die, fields.second_die].map((die) => (moving ? Number(die) : 0));
  const cube = {
    value: Number(fields.cube) * (offered ? 2 : 1),
    owner: fields.owner === "centred" ? null : Number(fields.owner),
    offered,
  };
  board.set({
    position,
    dice: offered ? null : { seat, values },
    cube: fields.owner === "none" ? null : cube,
    numbering: seat && part("tools").hidden ? "top" : "bottom",
    arrows: [],
  });
  part("dice").hidden = !moving;
  part("pips").textContent = [
    describeScore(fields),
    fill(gettext("Pips: light %(light)s, dark %(dark)s."), {
      light: pips(position, 0),
      dark: pips(position, 1),
    }),
  ].join(" ");
}

/** @param {Record<string, FormDataEntryValue>} fields */
function describeScore({ length, bottom_score: light, top_score: dark, crawford, jacoby }) {
  if (!Number(length) && jacoby) return gettext("Money play, with the Jacoby rule.");
  if (!Number(length)) return gettext("Money play.");
  const sentence = crawford
    ? gettext("Match to %(length)s, Crawford game: light %(light)s, dark %(dark)s.")
    : gettext("Match to %(length)s: light %(light)s, dark %(dark)s.");
  return fill(sentence, { length: `${length}`, light: `${light}`, dark: `${dark}` });
}

/** Whatever was said of the position before no longer holds. */
function edited() {
  edits += 1;
  isIdWaiting = false;
  part("result").replaceChildren();
  part("ids").hidden = true;
  draw();
}

/** @param {boolean} open */
function showEditor(open) {
  part("edit").ariaExpanded = `${open}`;
  part("tools").hidden = part("situation").hidden = !open;
  part("result").replaceChildren();
  draw();
}

async function analyse() {
  const asked = ++edits;
  part("result").replaceChildren(thinking());
  const answer = await ask(form.action, new FormData(form), () => asked === edits);
  if (!answer) return;
  if (answer.error) {
    part("result").replaceChildren(failure(answer.error));
    return part("result").scrollIntoView({ block: "nearest" });
  }
  if (!part("tools").hidden) {
    showEditor(false);
    part("edit").focus({ preventScroll: true });
    part("board").scrollIntoView({ block: "nearest" });
  }
  showVerdict(part("result"), answer.html, (arrows) => board.set({ arrows: arrows ?? [] }));
  for (const [kind, id] of Object.entries(answer.ids)) part(kind).textContent = id;
  part("ids").hidden = false;
  history.replaceState(null, "", answer.url);
}

attachEditor(board, part("tools"), ([bottom, top]) => {
  find("[name=bottom]", HTMLInputElement).value = bottom;
  find("[name=top]", HTMLInputElement).value = top;
  edited();
});
part("edit").addEventListener("click", () => showEditor(Boolean(part("tools").hidden)));
form.addEventListener("input", edited);
idField.addEventListener("input", () => (isIdWaiting = true));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (isIdWaiting && idField.value.trim()) idField.form?.requestSubmit();
  else analyse();
});
draw();
// The form means nothing without this script, so it is inert until now.
form.inert = false;
if ("atOnce" in form.dataset) analyse();
