/** `/ws/me/`, on every page that has a bell and no match. It stays open in a hidden tab. */

import { siteAnswers } from "../probe.js";
import { hearNotices, isAttended, reportThrough } from "./inbox.js";

const PING_MS = 25_000;
const ANSWER_MS = 10_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;
const NO_PLAYER = 4403;

/** @type {WebSocket | null} */
let socket = null;
let timer = 0;
let retry = FIRST_RETRY_MS;

function open() {
  discard();
  const origin = location.origin.replace("http", "ws");
  socket = new WebSocket(`${origin}/ws/me/?lang=${document.documentElement.lang}&seen=client`);
  socket.onmessage = ({ data }) => {
    retry = FIRST_RETRY_MS;
    after(PING_MS, ping);
    hearNotices(JSON.parse(data));
  };
  socket.onclose = ({ code }) => {
    if (code !== NO_PLAYER) return lost();
    discard();
    hearNotices({ type: "standing", notices: [] });
  };
  after(ANSWER_MS, lost);
}

/** @param {object} message */
function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function ping() {
  send({ type: "ping", away: !isAttended() });
  after(ANSWER_MS, lost);
}

function lost() {
  discard();
  // Spread out, so that a restarted server meets its players' boards first.
  after(retry * (0.5 + Math.random()), reopen);
  retry = Math.min(retry * 2, LONGEST_RETRY_MS);
}

async function reopen() {
  const isBack = await siteAnswers();
  if (!socket) (isBack ? open : lost)();
}

function discard() {
  clearTimeout(timer);
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
  socket = null;
}

/**
 * @param {number} delay
 * @param {() => void} action
 */
function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

/** A phone that wakes may hold a socket that has died unnoticed. */
function check() {
  if (document.hidden) return;
  if (socket) ping();
  else void reopen();
}

reportThrough(send);
document.addEventListener("visibilitychange", check);
addEventListener("online", check);
addEventListener("pagehide", discard);
addEventListener("pageshow", ({ persisted }) => persisted && check());
open();
