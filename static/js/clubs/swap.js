/** Putting a newer part of a page in the place of the old, without disturbing its reader. */

import { keepingFocus } from "../focus.js";

/** What the server last sent for each part, since the page itself changes as it is used. */
const sent = new Map([...document.querySelectorAll("[data-live]")].map((e) => [e.id, essence(e)]));

/**
 * Each rendering of a form has new tokens, which are no reason to replace it.
 * @param {Element} part
 */
function essence(part) {
  const copy = /** @type {Element} */ (part.cloneNode(true));
  for (const token of copy.querySelectorAll("[name=csrfmiddlewaretoken], [name=once]"))
    token.remove();
  return copy;
}

/**
 * @param {Element} fresh
 * @returns {boolean} Whether anything changed.
 */
export function swapIn(fresh) {
  const shown = document.getElementById(fresh.id);
  const content = essence(fresh);
  if (!shown || content.isEqualNode(sent.get(fresh.id) ?? null)) return false;
  sent.set(fresh.id, content);
  const restore = [...shown.querySelectorAll("[id]")].map(remember);
  // The element itself stays, because a live region that is replaced announces nothing.
  keepingFocus(shown, () => {
    shown.hidden = fresh.hasAttribute("hidden");
    for (const { name, value } of fresh.attributes) shown.setAttribute(name, value);
    shown.replaceChildren(...fresh.childNodes);
    for (const step of restore) step();
  });
  return true;
}

/**
 * What the reader has opened, chosen, typed or scrolled to.
 * @param {Element} old
 */
function remember(old) {
  const { scrollLeft, scrollTop } = old;
  const property = old.matches("details")
    ? "open"
    : old.matches("[type=radio]")
      ? "checked"
      : "value";
  return () => {
    const fresh = document.getElementById(old.id);
    if (!fresh) return;
    if (old.matches("details, input, select, textarea"))
      Reflect.set(fresh, property, Reflect.get(old, property));
    if (scrollLeft || scrollTop) fresh.scrollTo(scrollLeft, scrollTop);
  };
}

/**
 * Replacing a field would close a phone's keyboard or its list of options.
 * @param {string} id Of a part.
 */
export function isInUse(id) {
  const field = document.activeElement?.closest(
    "input:not([type=radio], [readonly]), select, textarea",
  );
  return Boolean(field && document.getElementById(id)?.contains(field));
}
