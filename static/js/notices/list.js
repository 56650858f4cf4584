/** Keeps the list of notices current. A result stays for this visit, although it is now cleared. */

import { find, html } from "../dom.js";
import { keepingFocus } from "../focus.js";
import { inbox, notices } from "./inbox.js";

const list = find("#notice-list", HTMLElement);

inbox.addEventListener("change", () => {
  const rows = new Map(
    [...list.querySelectorAll("li")].map((row) => [Number(row.dataset.notice), row]),
  );
  keepingFocus(list, () => {
    for (const [id, row] of rows) if (!notices.has(id) && !("result" in row.dataset)) row.remove();
  });
  for (const { notice, url, text, result } of notices.values()) {
    const link = rows.get(notice)?.firstElementChild;
    if (!link) {
      const attributes = { "data-notice": notice, "data-result": result };
      list.prepend(html("li", attributes, html("a", { class: "card", href: url }, text)));
    } else if (link.textContent !== text) {
      link.textContent = text;
    }
  }
  find("#no-notices", HTMLElement).hidden = list.childElementCount > 0;
});
