/** Nobody scrolls a projector, so whatever does not fit is shown a screenful at a time. */

const TURN_MS = 9000;
const OVERLAP = 0.85;
const isCalm = matchMedia("(prefers-reduced-motion: reduce)");

setInterval(() => {
  for (const panel of document.querySelectorAll(".turning:not(:focus-within)")) {
    const isAtEnd = panel.scrollTop + panel.clientHeight >= panel.scrollHeight - 2;
    const top = isAtEnd ? 0 : panel.scrollTop + OVERLAP * panel.clientHeight;
    panel.scrollTo({ top, behavior: isCalm.matches ? "auto" : "smooth" });
  }
}, TURN_MS);
