/** The shown moment as an address and as position IDs. */

import { announce } from "../board/speech.js";
import { find } from "../dom.js";
import { gettext } from "../i18n.js";

// Safari refuses a page that rewrites its address as fast as a key repeats.
const ADDRESS_DELAY = 200;
const COPIED_FOR = 1500;

/** @param {import("./timeline.js").Timeline} timeline */
export function attachSharing(timeline) {
  const followAddress = () => {
    const named = /^#m(\d+)$/.exec(location.hash);
    if (named) timeline.goTo(Number(named[1]));
  };
  followAddress();
  addEventListener("hashchange", followAddress);

  let timer = 0;
  timeline.onChange((moment) => {
    fillFields(moment);
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", `#m${moment.seq}`), ADDRESS_DELAY);
  });
  fillFields(timeline.current);
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.copies) attachCopying(button, field(button.dataset.copies));
  }
}

/** @param {string} id */
function field(id) {
  return find(`#${id}`, HTMLInputElement);
}

/** @param {import("./moments.js").Moment} moment */
function fillFields({ seq, xgid, gnubg, result }) {
  field("xgid").value = xgid;
  field("gnubg").value = gnubg;
  field("address").value = new URL(`#m${seq}`, location.href).href;
  const analyse = find("#analyse", HTMLAnchorElement);
  // No ID can say that a match has no cube, so the page's own query is kept.
  const query = new URLSearchParams(analyse.search);
  query.set("id", xgid);
  analyse.search = `${query}`;
  analyse.hidden = Boolean(result);
}

/**
 * @param {HTMLButtonElement} button
 * @param {HTMLInputElement} source
 */
export function attachCopying(button, source) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(source.value);
    } catch {
      // Plain HTTP has no clipboard object. If the old way fails too, the text stays selected.
      source.select();
      if (!document.execCommand("copy")) return;
      button.focus();
    }
    button.textContent = gettext("Copied");
    announce(gettext("Copied"));
    setTimeout(() => (button.textContent = label), COPIED_FOR);
  });
}
