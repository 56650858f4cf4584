// Evaluated in a page: what scrolls sideways, is cut off, or lies on top of another control.
(() => {
  const SLACK = 1.5;
  const root = document.documentElement;
  const faults = [];
  const name = (element) =>
    `${element.localName}.${element.getAttribute("class") ?? ""} "${element.textContent.trim().slice(0, 30)}"`;
  const ancestors = (element) =>
    element.parentElement ? [element.parentElement, ...ancestors(element.parentElement)] : [];
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflow);
  const isTiny = (element) => element.getBoundingClientRect().width <= 1;
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !isTiny(element) &&
    element.getBoundingClientRect().bottom > 0 &&
    !element.closest(".visually-hidden, svg");

  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  if (document.querySelector("#match") && root.scrollHeight > root.clientHeight) {
    faults.push("the match page scrolls");
  }

  const seen = [...document.body.querySelectorAll("*")].filter(isSeen);
  for (const element of seen) {
    const style = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const isShortened = (each) => getComputedStyle(each).textOverflow === "ellipsis";
    const inScroller = [element, ...ancestors(element)].some(scrolls);
    if (!hasText || inScroller || [element, ...ancestors(element)].some(isShortened)) continue;
    if (style.display !== "inline" && element.scrollWidth > element.clientWidth + SLACK) {
      faults.push(`text spills from ${name(element)}`);
    }
    if (element.getBoundingClientRect().right > root.clientWidth + SLACK) {
      faults.push(`${name(element)} is off the screen`);
    }
  }

  const floats = (each) => /fixed|sticky/.test(getComputedStyle(each).position);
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
  return faults;
})();
