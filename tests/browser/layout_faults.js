// Evaluated in a page: what scrolls sideways, is cut off, leaves its card or lies on another part.
(() => {
  const SLACK = 1.5;
  const root = document.documentElement;
  const faults = [];
  const name = (element) =>
    `${element.localName}.${element.getAttribute("class") ?? ""} "${element.textContent.trim().slice(0, 30)}"`;
  const once =
    (ask, answers = new Map()) =>
    (element) =>
      answers.has(element) ? answers.get(element) : answers.set(element, ask(element)).get(element);
  const ancestors = once((element) =>
    element.parentElement ? [element.parentElement, ...ancestors(element.parentElement)] : [],
  );
  const scrolls = once((element) => /auto|scroll/.test(getComputedStyle(element).overflow));
  const clips = once((element) => getComputedStyle(element).overflowX !== "visible");
  const floats = once((element) => /fixed|sticky/.test(getComputedStyle(element).position));
  const isShortened = once((element) => getComputedStyle(element).textOverflow === "ellipsis");
  const isTiny = (element) => element.getBoundingClientRect().width <= 1;
  const isSeen = (element) =>
    !element.closest(".visually-hidden, svg") &&
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !isTiny(element) &&
    element.getBoundingClientRect().bottom > 0;

  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  if (document.querySelector("#match") && root.scrollHeight > root.clientHeight) {
    faults.push("the match page scrolls");
  }

  const seen = [...document.body.querySelectorAll("*")].filter(isSeen);
  for (const element of seen) {
    const style = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const inScroller = [element, ...ancestors(element)].some(scrolls);
    if (!hasText || inScroller || [element, ...ancestors(element)].some(isShortened)) continue;
    if (style.display !== "inline" && element.scrollWidth > element.clientWidth + SLACK) {
      faults.push(`text spills from ${name(element)}`);
    }
    if (element.getBoundingClientRect().right > root.clientWidth + SLACK) {
      faults.push(`${name(element)} is off the screen`);
    }
  }

  // Only what is wide by nature may scroll sideways: a field, a bracket, or a list in the admin panel.
  for (const element of seen.filter(scrolls)) {
    const mayScroll = element.matches("input, textarea, select, .results, .bracket");
    if (!mayScroll && element.scrollWidth > element.clientWidth + SLACK) {
      faults.push(`${name(element)} scrolls sideways`);
    }
    // Nothing tells a player that the cards over a match have more below.
    const isShort = element.scrollHeight > element.clientHeight + SLACK;
    if (isShort && element.matches("#card, #coach-panel")) faults.push(`${name(element)} is cut`);
  }

  const status = document.querySelector(".match-status");
  if (status?.scrollHeight > status?.clientHeight + SLACK) faults.push("the status spills");

  for (const element of seen) {
    const card = element.parentElement.closest(".card, .notice, .empty, .coach");
    if (!card || ancestors(element).some((each) => card.contains(each) && clips(each))) continue;
    const [box, room] = [element.getBoundingClientRect(), card.getBoundingClientRect()];
    const padding = parseFloat(getComputedStyle(card).paddingRight);
    if (box.right > room.right - padding / 2 || box.left < room.left) {
      faults.push(`${name(element)} leaves its card`);
    }
  }

  const controls = seen
    .filter((element) => element.matches("a, button, input, select, textarea, summary"))
    .map((element) => ({
      element,
      boxes: [...element.getClientRects()],
      // A card, a dialog or a scrolling list is meant to pass over what is outside it.
      layer: [element, ...ancestors(element)].find(
        (each) => scrolls(each) || floats(each) || each.matches("dialog, #card"),
      ),
    }));
  const cross = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  controls.forEach((one, index) => {
    for (const other of controls.slice(index + 1)) {
      if (one.layer !== other.layer || one.element.contains(other.element)) continue;
      if (one.boxes.some((a) => other.boxes.some((b) => cross(a, b)))) {
        faults.push(`${name(one.element)} overlaps ${name(other.element)}`);
      }
    }
  });

  // The coach may hide a line of text or a button whole, but not a part of one.
  const coach = document.querySelector(".coach")?.getBoundingClientRect();
  const beneath = "#status, #note, .seat p, .match-actions .button, .match-header h1";
  for (const element of coach ? seen.filter((each) => each.matches(beneath)) : []) {
    const box = element.getBoundingClientRect();
    if (cross(box, coach) && (box.top < coach.top - SLACK || box.bottom > coach.bottom + SLACK)) {
      faults.push(`the coach cuts ${name(element)}`);
    }
  }
  return faults;
})();
