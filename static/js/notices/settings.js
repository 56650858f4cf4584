/** The switch for pushes on this device, or the reason why there is none. */

import { find } from "../dom.js";
import { gettext } from "../i18n.js";
import { whyNot } from "./offer.js";
import { obstacle, pushState, turnOff, turnOn } from "./push.js";

const words = find("#push-state", HTMLElement);
const button = find("#push-switch", HTMLButtonElement);

const OBSTACLES = {
  insecure: gettext(
    "Browsers allow notifications only over HTTPS. Keep a tab open, and its title will count your notices.",
  ),
  home_screen: gettext(
    "Add this site to your home screen from the Share menu, open it there and come back to this page.",
  ),
  unsupported: gettext("This browser cannot show notifications from a site."),
  blocked: gettext(
    "This browser blocks notifications from this site. You can allow them in its settings.",
  ),
};

async function show() {
  const reason = obstacle();
  if (reason) {
    button.hidden = true;
    words.textContent = OBSTACLES[reason];
    return;
  }
  const { on, key } = await pushState();
  words.textContent = on
    ? gettext("Notifications are on. They stop if you sign out here.")
    : gettext("Notifications are off.");
  button.textContent = on ? gettext("Turn them off") : gettext("Turn them on");
  button.hidden = false;
  button.onclick = () => attempt(() => (on ? turnOff() : turnOn(key)).then(show));
}

/** @param {() => Promise<void>} action */
async function attempt(action) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  await action().catch((error) => (words.textContent = whyNot(error)));
  button.removeAttribute("aria-busy");
}

void attempt(show);
