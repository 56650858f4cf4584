/** JSON values in localStorage, or in this page's memory where that is blocked or full. */

const PREFIX = "tavlino:dice:1:";

/** @type {Map<string, string>} */
const memory = new Map();

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | undefined}
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {any} Null if it is missing or unreadable.
 */
export function load(key) {
  const text = memory.get(key) ?? withStorage((storage) => storage.getItem(PREFIX + key));
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {object} value
 * @returns {boolean} Whether it will outlive this page.
 */
export function save(key, value) {
  const text = JSON.stringify(value);
  memory.set(key, text);
  const lasting = withStorage((storage) => {
    storage.setItem(PREFIX + key, text);
    return memory.delete(key);
  });
  return Boolean(lasting);
}

/**
 * How many characters a value takes in storage.
 * @param {string} key
 */
export function size(key) {
  return withStorage((storage) => storage.getItem(PREFIX + key))?.length ?? 0;
}

/** @param {string} key */
export function remove(key) {
  memory.delete(key);
  withStorage((storage) => storage.removeItem(PREFIX + key));
}

/**
 * Keep a value for this page alone.
 * @param {string} key
 */
export function makeTransient(key) {
  const value = load(key);
  remove(key);
  memory.set(key, JSON.stringify(value));
}

/** @param {string} start */
export function keys(start) {
  const stored = (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...memory.keys(), ...stored])].filter((key) => key.startsWith(start));
}
