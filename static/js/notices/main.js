/** Notices on any page of a player's but a match. */

import { offerToNotify } from "./offer.js";
import { tidyPushes } from "./push.js";
import "./socket.js";

tidyPushes();
if (document.querySelector("[data-offers-notifications]")) void offerToNotify();
