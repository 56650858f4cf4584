/** The dialog for resigning a game or the match. */

import { find } from "../dom.js";
import { part, write } from "./page.js";
import { points, winName } from "./wording.js";

/**
 * @param {import("./model.js").Match} match
 * @param {import("./actions.js").Actions} actions
 */
export function offerResigning(match, actions) {
  const dialog = find("#resign", HTMLDialogElement);
  const form = find("#resign-form", HTMLFormElement);

  part("play-on").addEventListener("click", () => dialog.close());
  form.addEventListener("submit", () => {
    const win = Number(new FormData(form).get("win"));
    if (win) actions.decide({ type: "resign", win });
    else actions.send({ type: "resign_match" });
  });
  dialog.addEventListener("close", () => form.reset());

  match.watch(() => {
    // At one device it is the awaited player who resigns, so there must be one.
    const hasResigner = match.live.one_device ? match.asked : match.you !== null;
    const playing = hasResigner && match.shown.game > 0 && !match.live.state.result;
    part("open-resign").hidden = !playing;
    if (!playing) dialog.close();
    const possible = match.asked ? match.live.options.resignations : [];
    part("resign-later").hidden = possible.length > 0;
    for (const win of [1, 2, 3]) {
      const choice = find(`[value="${win}"]`, HTMLInputElement, form);
      choice.disabled = !possible.includes(win);
      choice.checked &&= !choice.disabled;
      write(part(`resign-${win}`), `${winName(win)} (${points(win * match.shown.cube.value)})`);
    }
  });
}
