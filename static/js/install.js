/** Registers the service worker. Browsers offer one only over HTTPS or on localhost. */

addEventListener("load", () => {
  // Without it the site works the same, less its offline page.
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
});
