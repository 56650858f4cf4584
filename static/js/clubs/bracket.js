/** A bracket that is wider than the screen. */

/** Scroll each to the round that is being played. */
export function openBrackets() {
  for (const bracket of document.querySelectorAll(".bracket")) {
    const round = bracket.querySelector("[data-in-play]") ?? bracket.lastElementChild;
    if (round instanceof HTMLElement) bracket.scrollLeft = round.offsetLeft;
  }
  foldBrackets();
}

/** Mark the rounds that are out of view on the left. */
export function foldBrackets() {
  for (const round of document.querySelectorAll(".bracket-round")) {
    const { left = 0, width = 0 } = round.parentElement?.getBoundingClientRect() ?? {};
    round.classList.toggle("is-passed", width > 0 && round.getBoundingClientRect().right <= left);
  }
}

document.addEventListener("scroll", ({ target }) => target !== document && foldBrackets(), {
  capture: true,
  passive: true,
});
addEventListener("resize", foldBrackets);
