/** What every page does. */

import "./flyouts.js";
import "./forms.js";

// A screen reader says nothing of a message that came with the page, unless it has the focus.
const message = document.querySelector(".messages, .notice[role=alert]:not([hidden])");
if (message instanceof HTMLElement && document.activeElement === document.body && !location.hash) {
  message.tabIndex = -1;
  message.focus({ preventScroll: true });
}

addEventListener("load", () => {
  // Browsers offer a service worker only over HTTPS. Without it, only the offline page is missing.
  const script = `/service-worker.js?lang=${document.documentElement.lang}`;
  navigator.serviceWorker?.register(script).catch(() => {});
});
