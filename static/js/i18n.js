/** Django's catalogue for the page's language, which a classic script has put on `window`. */

/**
 * @typedef {object} Catalogue
 * @property {(text: string) => string} gettext
 * @property {(context: string, text: string) => string} pgettext
 * @property {(one: string, many: string, count: number) => string} ngettext
 * @property {(text: string, values: object, named: boolean) => string} interpolate
 */

const catalogue = /** @type {Catalogue} */ (Reflect.get(window, "django"));

export const { gettext, pgettext, ngettext } = catalogue;

/**
 * For `Intl`. Some browsers have no Basque, which writes decimals as Spanish does. Plain "en" would
 * put the month before the day.
 */
export const LOCALES = [document.documentElement.lang.replace(/^en$/, "en-GB"), "es"];

/**
 * Fill a translated sentence's `%(name)s` placeholders.
 * @param {string} sentence
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
export function fill(sentence, values) {
  return catalogue.interpolate(sentence, values, true);
}
