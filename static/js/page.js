/** What every page does. */

import { csrfToken } from "./dom.js";
import "./flyouts.js";

// Becoming a guest or signing in, in any tab, changes the token under the forms already drawn.
document.addEventListener(
  "submit",
  ({ target }) => {
    const field = /** @type {HTMLFormElement} */ (target).elements.namedItem("csrfmiddlewaretoken");
    if (field instanceof HTMLInputElement) field.value = csrfToken() || field.value;
  },
  { capture: true },
);

addEventListener("load", () => {
  // Browsers offer a service worker only over HTTPS. Without it, only the offline page is missing.
  const script = `/service-worker.js?lang=${document.documentElement.lang}`;
  navigator.serviceWorker?.register(script).catch(() => {});
});
