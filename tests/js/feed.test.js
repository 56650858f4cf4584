import { announced } from "./page.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";

import { Actions } from "../../static/js/match/actions.js";
import { follow } from "../../static/js/match/feed.js";
import { Match } from "../../static/js/match/model.js";
import { gameSum, matchTitle } from "../../static/js/match/results.js";
import { Stage } from "../../static/js/match/stage.js";
import { status } from "../../static/js/match/wording.js";
import { UnseenBoard, optionsFor, snapshotAfter } from "./doubles.js";
import { wholeMatch } from "./server.js";

const events = wholeMatch();
/** The first sequence number at which Ada has a roll to play. */
const ASKED = events.findIndex(({ kind, seat }) => kind === "roll" && seat === 0) + 1;

let opened = 0;

function open(seq, fields) {
  const match = new Match(
    snapshotAfter(events.slice(0, seq), { match: `m${++opened}`, ...fields }),
  );
  const [board, sent, answers] = [new UnseenBoard(), [], []];
  const connection = {
    send: (message) => sent.push(message),
    request: (message) => {
      sent.push(message);
      return new Promise((answer) => answers.push(answer));
    },
  };
  const hear = follow(match, new Stage(match, board), connection);
  return { match, board, sent, hear, connection, answer: (message) => answers[0](message) };
}

/** The message that brings these events, counted from 1. */
function news(first, seq) {
  const options = optionsFor(events[seq - 1].state.turn);
  return { type: "events", first, seq, events: events.slice(first - 1, seq), options, clock: null };
}

test("the board follows a whole match, and the page always says what is awaited", async () => {
  const { match, board, hear, sent } = open(1);
  for (let seq = 2; seq <= events.length; seq++) {
    hear(news(seq, seq));
    await settled();
    const { state } = events[seq - 1];
    assert.deepEqual([match.settled, board.scene.position], [true, state.position]);
    assert.equal(status(match) === "The match is over.", Boolean(state.result));
  }
  assert.deepEqual(sent, []);
  assert.match(matchTitle(match), /^(You win|Bo wins) the match$/);
  assert.deepEqual(
    announced().filter((line) => /undefined|%\(/.test(line)),
    [],
  );
});

test("events that come twice are shown once, and a gap asks for a snapshot", async () => {
  const { match, hear, sent } = open(10);
  hear(news(11, 12));
  hear(news(11, 12));
  await settled();
  assert.deepEqual([match.live.seq, sent], [12, []]);
  hear(news(14, 15));
  assert.deepEqual([match.live.seq, sent], [12, [{ type: "sync" }]]);
});

test("a heartbeat that is ahead asks for a snapshot, and an old snapshot is ignored", () => {
  const { match, hear, sent } = open(10);
  const heartbeat = { type: "heartbeat", seq: 10, revision: 1, present: [true, false] };
  hear(heartbeat);
  assert.deepEqual([sent.length, match.isAway(1)], [0, true]);
  hear({ ...heartbeat, seq: 11 });
  hear({ ...heartbeat, revision: 2 });
  hear({ type: "snapshot", ...snapshotAfter(events.slice(0, 9)) });
  assert.deepEqual([sent.length, match.live.seq], [2, 10]);
});

test("after a long absence the board jumps to the present, with the last play marked", () => {
  const { match, board, hear } = open(10);
  hear({ type: "snapshot", ...snapshotAfter(events.slice(0, 40)) });
  const { seat, steps } = events.slice(0, 40).findLast(({ kind }) => kind === "play");
  assert.deepEqual([match.shown, board.scene.lastPlay], [events[39].state, { seat, steps }]);
});

test("a spectator is never asked, and two at one device always are", () => {
  assert.equal(open(ASKED, { you: null }).match.asked, false);
  const { match } = open(ASKED, { one_device: true, options: optionsFor(1) });
  assert.deepEqual([match.asked, match.you, match.near, match.reader], [true, 1, 0, null]);
});

test("a decision is sent once, and a refusal gives the turn back with its reason", async () => {
  const { match, connection, sent, answer } = open(ASKED);
  const actions = new Actions(match, connection);
  const deciding = actions.decide({ type: "play", steps: [] });
  await actions.decide({ type: "play", steps: [] });
  assert.deepEqual([sent.length, sent[0].seq, status(match)], [1, ASKED, "Sending…"]);
  answer({ type: "refused", code: "blocked", message: "No." });
  await deciding;
  assert.deepEqual([match.asked, match.warning], [true, "No."]);
});

test("a reload sends again what was unanswered, unless the match has moved on", () => {
  const { match, connection, sent } = open(ASKED);
  new Actions(match, connection).decide({ type: "play", steps: [] });
  for (const [seq, expected] of [
    [ASKED, sent],
    [ASKED + 1, []],
  ]) {
    const reloaded = open(seq, { match: match.live.match });
    new Actions(reloaded.match, reloaded.connection).resume();
    assert.deepEqual(reloaded.sent, expected);
  }
});

test("the card's sum names the kind of win and the cube, if there is one", () => {
  const result = { winner: 0, points: 4, win: 2, ending: "borne_off" };
  const shown = { game_result: result, cube: { value: 2 }, cube_in_play: true };
  assert.equal(gameSum({ shown }), "gammon × cube 2 = 4 points");
  const plain = { ...shown, cube_in_play: false, game_result: { ...result, points: 1, win: 1 } };
  assert.equal(gameSum({ shown: plain }), "single game = 1 point");
  assert.equal(gameSum({ shown: { ...shown, game_result: { ending: "forfeit" } } }), "");
});
