/**
 * Asking whether the site is back. Firefox waits longer after each failed WebSocket handshake, up
 * to a minute, so a page that has lost its socket opens another only once a plain request works.
 */

const PATIENCE = 6000;

/** @returns {Promise<boolean>} */
export function siteAnswers() {
  return fetch("/ping", { cache: "no-store", signal: AbortSignal.timeout(PATIENCE) }).then(
    (response) => response.ok,
    () => false,
  );
}
