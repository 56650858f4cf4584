/** The challenger's page: share the link, and move on when it is answered. */

import { copyField } from "../copying.js";
import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { read, watch } from "./watch.js";

const NOTE_MS = 4000;

const card = find("#invitation", HTMLElement);
const link = find("#link", HTMLInputElement);
const share = find("#share", HTMLButtonElement);
const progress = find("#progress", HTMLElement);
const waiting = progress.textContent;

link.addEventListener("focus", () => link.select());

find("#copy", HTMLButtonElement).addEventListener("click", async () => {
  progress.textContent = (await copyField(link))
    ? gettext("The link is copied.")
    : gettext("The link is selected. Copy it with your device's menu.");
  window.setTimeout(() => (progress.textContent = waiting), NOTE_MS);
});

share.hidden = !("share" in navigator);
share.addEventListener("click", () => {
  const invitation = { text: gettext("Play backgammon with me."), url: link.value };
  // Closing the share sheet rejects too.
  navigator.share(invitation).catch(() => link.select());
});

let isLeaving = false;
watch({
  async refresh() {
    const { pending } = await (await read(String(card.dataset.status))).json();
    if (pending || isLeaving) return;
    isLeaving = true;
    location.reload();
  },
});
