/** The tab's title: what the page says, after the number of notices. */

let words = document.title;
let count = 0;

/** The title that the server gave the page. */
export const pageTitle = words;

/** @param {string} title */
export function setTitle(title) {
  words = title;
  show();
}

/** @param {number} notices */
export function countInTitle(notices) {
  count = notices;
  show();
}

function show() {
  const wanted = count ? `(${count}) ${words}` : words;
  if (document.title !== wanted) document.title = wanted;
}
