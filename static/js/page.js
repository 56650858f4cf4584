/** What every page does. */

import "./flyouts.js";
import "./forms.js";

// A screen reader says nothing of a message that came with the page, unless it has the focus.
const messages = document.querySelector(".messages");
if (messages instanceof HTMLElement && document.activeElement === document.body && !location.hash)
  messages.focus({ preventScroll: true });

addEventListener("load", () => {
  // Browsers offer a service worker only over HTTPS. Without it, only the offline page is missing.
  const script = `/service-worker.js?lang=${document.documentElement.lang}`;
  navigator.serviceWorker?.register(script).catch(() => {});
});
