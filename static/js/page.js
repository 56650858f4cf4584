/** What every page does. */

import "./flyouts.js";
import "./forms.js";

addEventListener("load", () => {
  // Browsers offer a service worker only over HTTPS. Without it, only the offline page is missing.
  const script = `/service-worker.js?lang=${document.documentElement.lang}`;
  navigator.serviceWorker?.register(script).catch(() => {});
});
