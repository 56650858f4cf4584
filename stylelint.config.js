/**
 * Holds styles to the supported browsers. See docs/browsers.md.
 * Each exception is either supported as far as we use it, or a nicety that a page can do without.
 */

const PROPERTIES = [
  "accent-color",
  "forced-color-adjust",
  "outline",
  "paint-order",
  "print-color-adjust",
  "resize",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
  "user-select",
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features", "stylelint-plugin-use-baseline"],
  rules: {
    // By the browserslist. It knows syntax, such as nesting and ranges, but few functions.
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        ignore: [
          "css-paged-media",
          "css-resize",
          "css-scrollbar",
          "css-touch-action",
          "css3-cursors",
          "css3-cursors-grab",
          "text-size-adjust",
        ],
      },
    ],
    // By the year of Safari 16. It knows every property, function, unit and selector.
    "plugin/use-baseline": [
      true,
      {
        available: 2022,
        ignoreAtRules: ["page"],
        ignoreSelectors: ["has"],
        ignoreProperties: Object.fromEntries(PROPERTIES.map((name) => [name, ["/./"]])),
      },
    ],
    // Safari drops the whole declaration if this shorthand has a thickness, a style or a colour.
    "declaration-property-value-disallowed-list": { "text-decoration": [/\s/] },
  },
};
