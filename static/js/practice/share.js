/** Sharing a puzzle's link: through the device's own sheet where it has one, or by copying. */

import { attachCopying } from "../copy-buttons.js";
import { find } from "../dom.js";

const button = find("#share", HTMLButtonElement);
const address = find("#address", HTMLInputElement);

if ("share" in navigator) {
  // Closing the sheet rejects, and is no failure.
  const share = () =>
    navigator.share({ title: document.title, url: address.value }).catch(() => {});
  button.addEventListener("click", share);
} else {
  attachCopying(button, address);
}
