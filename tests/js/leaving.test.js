import "./page.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";

import { offerNextMatch } from "../../static/js/match/days.js";
import { follow } from "../../static/js/match/feed.js";
import { Match } from "../../static/js/match/model.js";
import { Stage } from "../../static/js/match/stage.js";
import { UnseenBoard, optionsFor, snapshotAfter } from "./doubles.js";
import { wholeMatch } from "./server.js";

const parts = { match: {}, onward: { hidden: true } };
HTMLElement.prototype.setAttribute = () => {};
Object.assign(globalThis, { location: { pathname: "/m/m/" }, requestAnimationFrame() {} });
Object.assign(document, {
  body: Object.assign(new HTMLElement(), { appendChild: (child) => child }),
  addEventListener() {},
  getElementById: (id) => parts[id] ?? null,
});
// These look at the page as they load.
const { hearNotices, reportThrough } = await import("../../static/js/notices/inbox.js");
const { mindNotices } = await import("../../static/js/match/notices.js");

const events = wholeMatch();
const BEFORE_THE_END = events.length - 4;

/** The page has just heard the match's last events all at once, as after forced plays. */
function hearTheEnd() {
  const match = new Match(snapshotAfter(events.slice(0, BEFORE_THE_END)));
  const hear = follow(match, new Stage(match, new UnseenBoard()), { send() {} });
  mindNotices(match);
  hear({
    type: "events",
    first: BEFORE_THE_END + 1,
    seq: events.length,
    events: events.slice(BEFORE_THE_END),
    options: optionsFor(null),
    clock: null,
  });
  assert.deepEqual([Boolean(match.live.state.result), match.shown.result], [true, null]);
  return match;
}

test("the way to the next match waits until the board has shown how this one ended", async () => {
  const match = hearTheEnd();
  assert.equal(offerNextMatch(match), false);
  await settled();
  assert.equal(offerNextMatch(match), true);
});

test("a result is not read until the board has shown it", async () => {
  const reports = [];
  reportThrough((report) => reports.push(report));
  const match = hearTheEnd();
  document.hidden = false;
  const shown = new Promise((resolve) => match.watch(() => match.settled && resolve()));
  hearNotices({ type: "notice", notice: 7, url: "/m/m/", text: "You lost", result: true });
  hearNotices({ type: "standing", notices: [7] });
  assert.deepEqual(reports, []);
  await shown;
  assert.deepEqual(reports, [{ type: "read", notices: [7] }]);
});
