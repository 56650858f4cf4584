import assert from "node:assert/strict";
import { test } from "node:test";

import { mistakeBeyond } from "../../static/js/review/mistakes.js";
import { VerdictPages } from "../../static/js/review/verdict-pages.js";

/** A match of 35 records in pages of 10, whose server has whatever `stored` holds. */
function reviewOf(stored) {
  const asked = [];
  async function read(number) {
    asked.push(number);
    if (stored.fails) throw new Error("Unreachable");
    return structuredClone(stored);
  }
  return { asked, pages: new VerdictPages(read, 10, 35) };
}

test("one request serves every move of its page, also while it is under way", async () => {
  const { asked, pages } = reviewOf({ 3: { html: "a" }, 5: { html: "b" } });
  await Promise.all([pages.load(3), pages.load(5)]);
  assert.deepEqual([pages.find(3), pages.find(5), pages.isCurrent(7)], ["a", "b", true]);
  assert.deepEqual(asked, [0]);
});

test("the neighbouring pages are read once, and none beyond the match", async () => {
  const { asked, pages } = reviewOf({});
  for (const seq of [3, 4, 33, 15]) await pages.readAround(seq);
  assert.deepEqual(asked, [1, 2, 0]);
});

test("further grading outdates only what was rough or missing", async () => {
  const stored = { 3: { html: "final", rough: false }, 5: { html: "rough", rough: true } };
  const { pages } = reviewOf(stored);
  await pages.load(3);
  pages.outdate();
  const current = [3, 5, 7].map((seq) => pages.isCurrent(seq));
  assert.deepEqual([...current, pages.find(5)], [true, false, false, "rough"]);
  stored[5] = { html: "deep", rough: false };
  await pages.load(5);
  assert.equal(pages.find(5), "deep");
});

test("a page that was outdated on its way is not taken for current", async () => {
  const { pages } = reviewOf({});
  const loading = pages.load(3);
  pages.outdate();
  await loading;
  assert.equal(pages.isCurrent(3), false);
});

test("a failed request is reported and can be made again", async () => {
  const stored = { fails: true, 3: { html: "a" } };
  const { pages } = reviewOf(stored);
  await pages.readAround(3);
  await assert.rejects(pages.load(3), /Unreachable/);
  stored.fails = false;
  await pages.load(3);
  assert.equal(pages.find(3), "a");
});

test("going from mistake to mistake wraps round at both ends", () => {
  const mistakes = [{ seq: 4 }, { seq: 9 }];
  const from = (seq, forward) => mistakeBeyond(mistakes, seq, forward).seq;
  assert.deepEqual([from(3, true), from(4, true), from(9, true)], [4, 9, 4]);
  assert.deepEqual([from(10, false), from(9, false), from(4, false)], [9, 4, 9]);
  assert.equal(mistakeBeyond([], 1, true), undefined);
});
