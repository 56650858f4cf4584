/** Keeping a keyboard's or a screen reader's place while part of a page is drawn again. */

/**
 * Afterwards the focus is on the same control, or on the part itself if that control has gone.
 * @param {HTMLElement} part
 * @param {() => void} change
 */
export function keepingFocus(part, change) {
  const old = document.activeElement;
  if (!old || !part.contains(old)) return change();
  const alike = () =>
    [...part.querySelectorAll(old.localName)].filter((each) => identity(each) === identity(old));
  const index = alike().indexOf(old);
  change();
  if (old.isConnected) return;
  const twin = alike()[index];
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
  if (part.contains(document.activeElement)) return;
  part.tabIndex = -1;
  part.focus({ preventScroll: true });
}

/** @param {Element} control */
function identity(control) {
  return (
    control.id ||
    control.getAttribute("href") ||
    control.getAttribute("value") ||
    control.textContent
  );
}
