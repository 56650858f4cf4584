/** Web Push on this device. */

import { post } from "../dom.js";
import { inbox, notices } from "./inbox.js";

/** @typedef {{on: boolean, key: string, could_mail: boolean}} PushState */

const CONFIRMED_AT = "push-confirmed-at";
const DAY_MS = 86_400_000;

/** Why this browser cannot take pushes now, if it cannot. */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!navigator.serviceWorker || !("PushManager" in window && "Notification" in window)) {
    // Only Safari on an iPhone or iPad has this, and there a site on the home screen can push.
    return Reflect.get(navigator, "standalone") === false ? "home_screen" : "unsupported";
  }
  if (Notification.permission === "denied") return "blocked";
  return null;
}

/**
 * The browser may hold a subscription of someone who has signed out, so the server decides.
 * @returns {Promise<PushState>}
 */
export async function pushState() {
  return ask("/notices/push/", { endpoint: (await subscription())?.endpoint ?? "" });
}

/**
 * Call it from a tap, which browsers require before they ask for permission.
 * @param {string} key
 * @returns {Promise<boolean>} False if the player did not allow it.
 */
export async function turnOn(key) {
  if ((await Notification.requestPermission()) !== "granted") return false;
  // An earlier one may be dead, or bound to the key of a site that was set up afresh.
  await (await subscription())?.unsubscribe();
  const { pushManager } = await navigator.serviceWorker.ready;
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint = "", keys } = made.toJSON();
  await ask("/notices/push/on/", { endpoint, ...keys });
  return true;
}

export async function turnOff() {
  const current = await subscription();
  if (!current) return;
  await ask("/notices/push/off/", { endpoint: current.endpoint });
  await current.unsubscribe();
}

/** Take what is no longer true off the device's screen, and keep the subscription from lapsing. */
export function tidyPushes() {
  if (obstacle() || Notification.permission !== "granted") return;
  inbox.addEventListener("change", async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    for (const each of (await registration?.getNotifications()) ?? []) {
      if (!notices.has(each.data?.notice)) each.close();
    }
  });
  if (isOlder(CONFIRMED_AT, DAY_MS))
    pushState().then(
      () => stamp(CONFIRMED_AT),
      () => {},
    );
}

/**
 * Whether a `stamp` is missing or older than this. A browser that stores nothing says no.
 * @param {string} name
 * @param {number} age
 */
export function isOlder(name, age) {
  try {
    return Date.now() - Number(localStorage.getItem(name)) > age;
  } catch {
    return false;
  }
}

/** @param {string} name */
export function stamp(name) {
  try {
    localStorage.setItem(name, String(Date.now()));
  } catch {
    // With a full store, the question is only asked again.
  }
}

async function subscription() {
  if (obstacle()) return null;
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

/**
 * @param {string} url
 * @param {Record<string, string>} fields
 */
async function ask(url, fields) {
  const response = await post(url, fields);
  if (response.ok) return response.json();
  const reason =
    response.status === 400 ? Object.values((await response.json()).errors).flat() : [];
  throw new RefusalError(String(reason[0] ?? ""));
}

/** Its message, if any, is the server's translated reason. */
export class RefusalError extends Error {}
