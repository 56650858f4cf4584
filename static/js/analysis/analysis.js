/** The analysis board: every change to the position is analysed as soon as it is complete. */

import { Board } from "../board/board.js";
import { showPlayers } from "../board/players.js";
import { find, readJson } from "../dom.js";
import { ask } from "../review/advice.js";
import { attachEditor } from "./editor.js";
import { Findings } from "./findings.js";
import { attachIds, showIds } from "./ids.js";
import { attachPickers, showInPickers } from "./pickers.js";
import { afterPlay, sceneOf, withPosition } from "./setup.js";
import { NAMES, describeSituation } from "./situation.js";

/** @typedef {import("./ids.js").Described} Described */
/** @typedef {import("./setup.js").Setup} Setup */

/** @param {string} id */
const part = (id) => find(`#${id}`, HTMLElement);
const describeUrl = part("bench").dataset.describe ?? "";
const mirrored = "mirrored" in part("board").dataset;
const board = new Board(part("board"), { mirrored, names: NAMES });
/** @type {Described} */
const first = readJson("position");

let { setup } = first;
/** @type {Findings | null} Null while the setup is being changed. */
let findings = null;

/** @param {Setup} changed */
function change(changed) {
  setup = changed;
  findings?.stop();
  findings = null;
  board.set({ ...sceneOf(setup), arrows: [] });
  drawAround();
  part("panel").scrollTo(0, 0);
  showIds(null);
  showInPickers(setup);
}

/** Plays are written as the mover numbers the points, so the board is too. */
function drawAround() {
  const { turn, phase, length, bottom_score, top_score } = setup;
  const isFromTop = turn !== board.scene.seat && part("tools").hidden;
  board.set({ numbering: isFromTop ? "top" : "bottom" });
  const acting = phase === "doubled" ? 1 - turn : turn;
  const scene = { ...board.scene, ...sceneOf(setup) };
  showPlayers(scene, { names: NAMES, score: [bottom_score, top_score], acting });
  for (const limit of document.querySelectorAll(".bench-score small")) {
    limit.textContent = length ? `/${length}` : "";
  }
  part("situation").textContent = describeSituation(setup);
}

/** @param {Described} [known] */
async function analyse(known) {
  if (findings || !part("tools").hidden) return;
  const mine = (findings = new Findings(board, setup));
  const described = known ?? (await ask(describeUrl, setup, () => mine === findings));
  if (!described || described.error) return;
  showIds(described.ids);
  if (described.graph) mine.allowTries(described.graph);
  if (!known) remember(described);
}

/**
 * Back returns to the position before.
 * @param {Described} described
 */
function remember(described) {
  if (described.url !== history.state?.url) history.pushState(described, "", described.url);
}

/** @param {Described} described */
function load(described) {
  showEditor(false);
  change(described.setup);
  analyse(described);
}

/** @param {boolean} open */
function showEditor(open) {
  if (part("tools").contains(document.activeElement)) part("edit").focus();
  part("edit").ariaExpanded = `${open}`;
  part("tools").hidden = !open;
  part("prompt").hidden = open;
}

/** @param {boolean} open */
function edit(open) {
  showEditor(open);
  change(setup);
  analyse();
}

// Before any turn listens, so that a tap which opens the dialog does not also swap the dice.
board.on("tap", ({ kind }) => {
  const turn = findings?.turn;
  const isSwap = kind === "dice" && turn?.steps.length && !turn.complete;
  if ((kind !== "dice" && kind !== "cube") || isSwap) return;
  if (turn) turn.paused = true;
  find(`#${kind}-dialog`, HTMLDialogElement).showModal();
});
// The click that follows a finger's tap would press whatever the dialog has put under it.
board.svg.addEventListener("touchend", (event) => {
  if (event.cancelable && document.querySelector("dialog[open]")) event.preventDefault();
});
for (const dialog of document.querySelectorAll("[data-sets-up]")) {
  dialog.addEventListener("close", () => {
    if (findings?.turn) findings.turn.paused = false;
    showInPickers(setup);
    analyse();
  });
}

attachPickers(() => setup, change);
attachEditor(board, part("tools"), (position) => change(withPosition(setup, position)));
attachIds(describeUrl, (described) => {
  load(described);
  remember(described);
});
part("edit").addEventListener("click", () => edit(Boolean(part("tools").hidden)));
part("analyse").addEventListener("click", () => edit(false));
part("swap").addEventListener("click", () => findings?.turn?.swap());
part("undo").addEventListener("click", () => findings?.turn?.undo());
part("advance").addEventListener("click", () => {
  change(afterPlay(setup, findings?.play ?? []));
  analyse();
});
part("flip").addEventListener("click", () => {
  board.set({ seat: 1 - board.scene.seat });
  drawAround();
});
addEventListener("popstate", ({ state }) => state && load(state));

history.replaceState(first, "");
load(first);
// The controls mean nothing without this script, so they are inert until now.
part("bench").inert = false;
