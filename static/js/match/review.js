/** The review on the final card. It fills in as the engine grades. */

import { fromServer, pause } from "../review/advice.js";
import { part } from "./page.js";

const FIRST_PAUSE = 1000;
const LONGEST_PAUSE = 10_000;

export async function followReview() {
  const place = part("card-review");
  let [graded, wait] = [-1, FIRST_PAUSE];
  for (;;) {
    const response = await fetch(`review/card/?graded=${graded}`).catch(() => null);
    const review = response?.ok ? await response.json().catch(() => null) : null;
    if (review?.html) place.replaceChildren(...fromServer(review.html));
    place.hidden = review?.html === "" || response?.status === 404;
    if (place.hidden || review?.settled) return;
    wait = review?.html ? FIRST_PAUSE : Math.min(wait * 1.3, LONGEST_PAUSE);
    graded = review?.graded ?? graded;
    await pause(wait);
  }
}
