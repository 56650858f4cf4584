/** "Save to practice", in whichever verdict it appears. */

import { html } from "../dom.js";
import { ask, failure } from "./advice.js";

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLButtonElement) || !target.dataset.saves) return;
  if (target.ariaDisabled === "true") return;
  target.ariaDisabled = "true";
  target.nextElementSibling?.remove();
  const answer = await ask(target.dataset.saves, {});
  target.ariaDisabled = "false";
  if (answer.error) return target.after(failure(answer.error));
  const link = html("a", { href: answer.url }, answer.message);
  const hadFocus = document.activeElement === target;
  target.replaceWith(link);
  if (hadFocus) link.focus({ preventScroll: true });
});
