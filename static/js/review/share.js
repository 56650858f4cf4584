/** "Share", in whichever verdict it appears: the position as a link, a picture and IDs. */

import "../copy-buttons.js";
import "../dialogs.js";
import { find } from "../dom.js";

const dialog = find("#share-position", HTMLDialogElement);
const send = find("#send-position", HTMLButtonElement);

/** @param {string} name */
const field = (name) => find(`#shared-${name}`, HTMLInputElement);

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.shares) return;
  const { shares: query, xgid = "", gnubg = "" } = target.dataset;
  const picture = `${dialog.dataset.picture}?${query}`;
  field("link").value = new URL(`${dialog.dataset.page}?${query}`, location.href).href;
  field("xgid").value = xgid;
  field("gnubg").value = gnubg;
  // Otherwise the last position would stay in view until this one has arrived.
  find("img", HTMLImageElement, dialog).removeAttribute("src");
  find("img", HTMLImageElement, dialog).src = picture;
  find("[download]", HTMLAnchorElement, dialog).href = picture;
  dialog.showModal();
});

send.hidden = !("share" in navigator);
// Closing the device's sheet rejects, and is no failure.
send.addEventListener("click", () => navigator.share({ url: field("link").value }).catch(() => {}));
