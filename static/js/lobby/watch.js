/**
 * Keeps a page current while it is in view. The socket only hints that something has changed, so a
 * lost hint, a dead socket or a phone's sleep costs a few seconds at most.
 */

import { siteAnswers } from "../probe.js";

const TICK_MS = 4000;
const SILENCE_MS = 10_000;
const STALE_MS = 7000;
// Other people's changes reach every page in the lobby, so each page spreads out its requests.
const GATHER_MS = 1200;

/**
 * @param {object} page
 * @param {() => Promise<void>} page.refresh Reads the truth from the server.
 * @param {() => string | undefined} [page.challenge] The open challenge to keep alive.
 * @param {boolean} [page.followsEveryone] Whether other people's changes matter.
 * @param {string} [page.path] The socket that sends the hints.
 * @param {number} [page.gatherMs] About how long other people's changes are gathered.
 * @param {(online: boolean) => void} [page.onConnection]
 */
export function watch({
  refresh,
  challenge,
  followsEveryone = false,
  path = "/ws/lobby/",
  gatherMs = GATHER_MS,
  onConnection,
}) {
  /** @type {WebSocket | null} */
  let socket = null;
  let heardAt = 0;
  let lookedAt = Date.now();
  let gathering = 0;
  // In a crowd the server asks for a longer time between looks. One's own news never waits.
  let pace = 0;
  let isLooking = false;
  let isOwed = false;

  async function look() {
    isOwed = isLooking;
    if (isLooking || document.hidden) return;
    isLooking = true;
    lookedAt = Date.now();
    const online = await refresh().then(
      () => true,
      () => false,
    );
    onConnection?.(online);
    isLooking = false;
    if (isOwed) await look();
  }

  function lookSoon() {
    gathering ||= window.setTimeout(
      () => {
        gathering = 0;
        void look();
      },
      Math.max(gatherMs, pace) * (0.5 + Math.random()),
    );
  }

  function sayHere() {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify({ type: "here", challenge: challenge?.() }));
  }

  function connect() {
    heardAt = Date.now();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
    socket.addEventListener("open", sayHere);
    socket.addEventListener("message", (event) => {
      heardAt = Date.now();
      const message = JSON.parse(event.data);
      if (message.type === "heartbeat" && followsEveryone) pace = message.pace;
      if (message.type !== "changed") return;
      if (message.yours) void look();
      else if (followsEveryone) lookSoon();
    });
  }

  async function reconnect() {
    disconnect();
    if ((await siteAnswers()) && !socket && !document.hidden) connect();
  }

  function disconnect() {
    socket?.close();
    socket = null;
  }

  function tick() {
    if (document.hidden) return disconnect();
    const isGone = !socket || socket.readyState > WebSocket.OPEN;
    if (isGone || Date.now() - heardAt > SILENCE_MS) void reconnect();
    else sayHere();
    if (Date.now() - lookedAt > Math.max(STALE_MS, 2 * pace)) void look();
  }

  document.addEventListener("visibilitychange", tick);
  window.addEventListener("online", tick);
  window.addEventListener("pageshow", tick);
  window.addEventListener("pagehide", disconnect);
  window.setInterval(tick, TICK_MS);
  if (!document.hidden) connect();
}

/**
 * A request that fails, and does not hang, on a dead connection.
 * @param {string} url
 */
export async function read(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(SILENCE_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}
