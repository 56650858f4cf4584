/** What every form that posts does as it is sent. */

import { csrfToken, randomKey } from "./dom.js";

/** After this many milliseconds the button works again, since the request may have been lost. */
const BUSY = 3000;

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
  if ((submitter?.getAttribute("formmethod") ?? form.getAttribute("method")) !== "post") return;
  if (submitter?.hasAttribute("aria-busy")) return event.preventDefault();

  // Signing in, in any tab, changes the token under the forms already drawn.
  const token = form.elements.namedItem("csrfmiddlewaretoken");
  if (token instanceof HTMLInputElement) token.value = csrfToken() || token.value;
  if (!(submitter instanceof HTMLButtonElement)) return;
  if (form.matches(".languages")) returnToThisView(submitter);
  submitter.setAttribute("aria-busy", "true");
  setTimeout(() => submitter.removeAttribute("aria-busy"), BUSY);
});

// The server acts once on each form's key. Whoever comes back to a page means to act again.
addEventListener("pageshow", ({ persisted }) => {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (!persisted && visit?.type !== "back_forward") return;
  for (const key of document.querySelectorAll("[name=once]"))
    key.setAttribute("value", randomKey());
  for (const button of document.querySelectorAll("button")) button.removeAttribute("aria-busy");
});

/**
 * Scripts keep a replay's move or an analysed position in the address, which the server never saw.
 * @param {HTMLButtonElement} button
 */
function returnToThisView(button) {
  const action = new URL(button.formAction);
  const { pathname } = new URL(action.searchParams.get("next") ?? "", location.href);
  action.searchParams.set("next", pathname + location.search + location.hash);
  button.formAction = action.href;
}
