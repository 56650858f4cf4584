/** The service worker's other job: showing a push, and opening what it leads to. */

{
  const scope = /** @type {any} */ (self);

  scope.addEventListener("push", (/** @type {any} */ event) => {
    const { notice, text, url, tag, language } = event.data.json();
    const options = { body: text, tag, lang: language, icon: scope.icon, renotify: true };
    event.waitUntil(
      scope.registration.showNotification("Tavlino", { ...options, data: { notice, url } }),
    );
  });

  scope.addEventListener("notificationclick", (/** @type {any} */ event) => {
    event.notification.close();
    event.waitUntil(show(new URL(event.notification.data.url, location.origin).href));
  });

  /**
   * A tab on another page is left alone, since it may be in the middle of a match.
   * @param {string} address
   */
  const show = async (address) => {
    /** @type {any[]} */
    const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
    return tabs.find((tab) => tab.url === address)?.focus() ?? scope.clients.openWindow(address);
  };
}
