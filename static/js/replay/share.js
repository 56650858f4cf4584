/** The shown moment as an address and as position IDs. */

import "../copy-buttons.js";
import { find } from "../dom.js";

// Safari refuses a page that rewrites its address as fast as a key repeats.
const ADDRESS_DELAY = 200;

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
  for (const link of document.querySelectorAll("a")) {
    if (!("ofPosition" in link.dataset)) continue;
    // No ID can say that a match has no cube, so the link's own query is kept.
    const query = new URLSearchParams(link.search);
    query.set("id", xgid);
    link.search = `${query}`;
    link.hidden = Boolean(result);
  }
}
