/** Brings a lesson's exercises to life. */

import { find, readJson } from "../dom.js";
import { commentary } from "./commentary.js";
import { Exercise } from "./exercise.js";
import { findPoint } from "./find.js";
import { place } from "./place.js";
import { play } from "./play.js";
import { question } from "./question.js";
import { tamper } from "./tamper.js";

/** @type {Record<string, import("./exercise.js").Kind>} */
const KINDS = { find: findPoint, place, play, question, tamper };

for (const [slug, data] of Object.entries(readJson("exercises"))) {
  new Exercise(find(`#${slug}`, HTMLElement), data, KINDS[data.kind]);
}
for (const element of document.querySelectorAll(".commentary")) commentary(element);
