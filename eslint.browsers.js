/** Holds scripts and templates to the supported browsers. See docs/browsers.md. */

import html from "@html-eslint/eslint-plugin";
import typedParser from "@typescript-eslint/parser";
import baseline from "eslint-plugin-baseline-js";
import compat from "eslint-plugin-compat";

/** The year of Safari 16. */
const available = 2022;
/** Later than that year or outside Baseline, yet in every supported browser as far as we use them. */
const SUPPORTED = [
  "abortsignal-timeout",
  "aria-attribute-reflection",
  "array-by-copy",
  "execcommand",
  "inert",
  "keyboard-events",
  "print",
  "web-audio",
];
/** Used only where the browser is seen to have them. */
const OPTIONAL = ["notifications", "push", "share"];
/** Attributes that a script could name in a string, where no plugin looks. */
const NEW_ATTRIBUTE = "/^(popover(target(action)?)?|closedby|commandfor)$|:popover-open/";
const message = "Safari 16 lacks this.";

export default [
  {
    files: ["static/js/**/*.js"],
    plugins: { baseline, compat },
    // With types, the rules see a method on any object, such as `panel.showPopover()`.
    languageOptions: { parser: typedParser, parserOptions: { project: true } },
    settings: { lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "baseline/use-baseline": [
        "error",
        {
          available,
          includeWebApis: { preset: "type-aware" },
          includeJsBuiltins: { preset: "type-aware" },
          ignoreFeatures: [...SUPPORTED, ...OPTIONAL],
        },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message },
        { selector: `Literal[value=${NEW_ATTRIBUTE}]`, message },
        { selector: `Property[key.name=${NEW_ATTRIBUTE}]`, message },
      ],
    },
  },
  {
    files: ["templates/**/*.html"],
    plugins: { html },
    language: "html/html",
    languageOptions: { templateEngineSyntax: { "{{": "}}", "{%": "%}", "{#": "#}" } },
    rules: {
      "html/use-baseline": ["error", { available }],
      "html/no-restricted-attrs": [
        "error",
        { tagPatterns: ["dialog"], attrPatterns: ["closedby"], message },
      ],
    },
    // The Baseline rule for HTML takes no list of exceptions.
    processor: {
      preprocess: (/** @type {string} */ text) => [text],
      postprocess: (/** @type {{message: string}[][]} */ [faults]) =>
        faults.filter((fault) => !SUPPORTED.some((name) => fault.message.includes(`'${name}'`))),
    },
  },
];
