/** Copying and sharing a link. Its part of the page may be replaced, so the page listens. */

import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { copyField } from "../copying.js";

document.documentElement.classList.toggle("can-share", "share" in navigator);

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("[data-copy], [data-share]");
  const box = button && button.closest("[data-sharing]");
  if (!box) return;
  const link = find("input", HTMLInputElement, box);
  if (button.matches("[data-copy]")) {
    find("[role=status]", HTMLElement, box).textContent = (await copyField(link))
      ? gettext("The link is copied.")
      : gettext("The link is selected. Copy it with your device's menu.");
  } else {
    // Closing the share sheet rejects too.
    navigator.share({ url: link.value }).catch(() => link.select());
  }
});
