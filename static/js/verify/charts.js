/** A small chart of one player's dice. It is a table, so it reads aloud too. */

import { html, svg } from "../dom.js";
import { LOCALES, fill, gettext } from "../i18n.js";
import { FEWEST_ROLLS, tally } from "./chance.js";

/** @typedef {import("./chance.js").Tally} Tally */

const UNUSUAL = 0.05;
const RAREST_NAMED = 1000;

const decimal = new Intl.NumberFormat(LOCALES, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

/**
 * @param {string} name
 * @param {import("./check.js").ShownRoll[]} rolls
 */
export function chart(name, rolls) {
  const { faces, doublets, entries, likelihood } = tally(rolls);
  const widest = Math.max(...faces.map((face) => face.count));
  const rows = [
    ...faces.map((face, index) => row(`${index + 1}`, face, widest)),
    row(gettext("Doublets"), doublets, doublets.count),
    row(gettext("Entries from the bar"), entries, entries.count, `/${entries.of}`),
  ];
  const headings = html(
    "tr",
    {},
    html("td"),
    html("td"),
    html("th", { scope: "col", class: "number" }, gettext("Rolled")),
    html("th", { scope: "col", class: "number" }, gettext("Expected")),
  );
  return html(
    "div",
    { class: "card stack tight" },
    html("h3", {}, html("bdi", {}, name)),
    html(
      "table",
      { class: "verify-chart" },
      html("thead", {}, headings),
      html("tbody", {}, ...rows),
    ),
    html("p", {}, assessment(rolls.length, likelihood)),
  );
}

/**
 * @param {string} label
 * @param {Tally} tally
 * @param {number} widest The largest count that shares this row's scale.
 * @param {string} [outOf]
 */
function row(label, { count, expected }, widest, outOf = "") {
  /** @param {number} value */
  const share = (value) => `${(100 * value) / (Math.max(widest, expected * 1.6) || 1)}%`;
  const bar = svg(
    "svg",
    { "aria-hidden": "true" },
    svg("rect", { y: "20%", width: share(count), height: "60%", rx: 2 }),
    svg("line", { x1: share(expected), x2: share(expected), y2: "100%" }),
  );
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, label),
    html("td", {}, bar),
    html("td", { class: "number" }, `${count}${outOf}`),
    html("td", { class: "number muted" }, decimal.format(expected)),
  );
}

/**
 * @param {number} rolls
 * @param {number} likelihood
 */
function assessment(rolls, likelihood) {
  if (rolls < FEWEST_ROLLS) return gettext("Too few rolls to say whether this is ordinary.");
  if (likelihood >= UNUSUAL) return gettext("Ordinary: fair dice often stray this far.");
  const matches = Math.round(1 / likelihood);
  const sentence =
    matches > RAREST_NAMED
      ? gettext("Very unusual: fair dice stray this far in fewer than one match in %(matches)s.")
      : gettext(
          "Unusual, but it happens: fair dice stray this far in about one match in %(matches)s.",
        );
  return fill(sentence, { matches: Math.min(matches, RAREST_NAMED) });
}
