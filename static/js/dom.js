/** Building and finding elements. Strings always become text, never markup. */

/**
 * `true` sets an empty attribute; `false`, `null` and `undefined` set none.
 * @typedef {Record<string, string | number | boolean | null | undefined>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children);
  return element;
}

/**
 * The element that the page must have.
 * @template {Element} Found
 * @param {string} selector
 * @param {new () => Found} type
 * @param {ParentNode} [root]
 * @returns {Found}
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`No ${type.name} matches ${selector}`);
}

/**
 * What the template passed through `json_script`.
 * @param {string} id
 * @returns {any}
 */
export function readJson(id) {
  return JSON.parse(find(`#${id}`, HTMLScriptElement).text);
}

/** For telling one message from another. Plain HTTP has no `randomUUID`. */
export function randomKey() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** From the cookie, which unlike the page stays current when a visitor signs in. */
export function csrfToken() {
  return /(?:^|; )csrftoken=([^;]+)/.exec(document.cookie)?.[1] ?? "";
}

/**
 * Post form fields with the CSRF token, asking for JSON.
 * @param {string} url
 * @param {FormData | Record<string, string | number | boolean>} [fields]
 * @returns {Promise<Response>}
 */
export function post(url, fields = {}) {
  const body =
    fields instanceof FormData
      ? fields
      : new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]));
  return fetch(url, {
    method: "POST",
    headers: { "X-CSRFToken": csrfToken(), Accept: "application/json" },
    body,
  });
}

/**
 * Leave the next frame to the checker that was tapped: on a slow phone there is no time for more.
 * @param {() => void} work
 */
export function afterFrame(work) {
  if (document.hidden) work();
  else requestAnimationFrame(() => setTimeout(work));
}
