/** Registers the service worker. Browsers offer one only over HTTPS or on localhost. */

const script = `/service-worker.js?lang=${document.documentElement.lang}`;

addEventListener("load", () => {
  // Without it the site works the same, less its offline page.
  navigator.serviceWorker?.register(script).catch(() => {});
});
