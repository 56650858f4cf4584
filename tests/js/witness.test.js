import assert from "node:assert/strict";
import { test } from "node:test";

import { receiptFor } from "../../static/js/fairness/receipts.js";
import { save } from "../../static/js/fairness/store.js";
import { Witness } from "../../static/js/fairness/witness.js";
import { wholeMatch } from "./server.js";

const events = wholeMatch();
const dues = events.flatMap(({ kind }, index) => (kind === "roll_due" ? [index + 1] : []));
/** A share whose roll follows a play, and the sequence number at which it is due. */
const INDEX = dues.findIndex((seq) => events[seq - 2].kind === "play" && seq > 20) + 1;
const DUE = dues[INDEX - 1];

let begun = 0;

/** A page that has honestly been asked for so many shares. */
function after(shares, witnessOf = (id, witness) => witness) {
  const id = `m${++begun}`;
  save(`receipt:${id}`, {
    match: id,
    commitments: { server: "", seats: ["", ""] },
    rolls: [],
    places: [],
  });
  let witness = new Witness(id);
  dues.slice(0, shares).forEach((seq, earlier) => {
    witness = witnessOf(id, witness);
    assert.ok(ask(witness, earlier + 1, events.slice(0, seq)), `share ${earlier + 1}`);
  });
  return { id, witness };
}

function ask(witness, index, history) {
  witness.see(history.slice(-20), history.length);
  return witness.allows(index, history.length, history.at(-1).state);
}

/** The history up to `last`, with the cube turned from `first` on, although nobody took it. */
function withAnotherCube(first, last) {
  const turned = (event) => ({
    ...event,
    state: { ...event.state, cube: { value: 64, owner: 1 } },
  });
  return events.slice(0, last).map((event, index) => (index + 1 < first ? event : turned(event)));
}

test("an honest match has every kind of event, and gets every share", () => {
  const kinds =
    "accept double drop game_end game_start match_end opening play reject resign roll roll_due take";
  assert.equal([...new Set(events.map(({ kind }) => kind))].sort().join(" "), kinds);
  const { id, witness } = after(dues.length);
  witness.see(events.slice(-20), events.length);
  assert.deepEqual([witness.broken, receiptFor(id).places.length], [undefined, dues.length]);
});

test("a reload before every roll changes nothing", () => {
  assert.equal(receiptFor(after(60, (id) => new Witness(id)).id).places.length, 60);
});

test("the last share is given again at its own place, and no other is", () => {
  const { witness } = after(INDEX);
  const asked = [-1, 0, 1].map((step) => ask(witness, INDEX + step, events.slice(0, DUE)));
  assert.deepEqual(asked, [false, true, false]);
});

test("no share goes out for a skipped index, or after a roll that was never released", () => {
  assert.equal(ask(after(INDEX - 1).witness, INDEX + 1, events.slice(0, DUE)), false);
  assert.equal(ask(after(INDEX - 1).witness, INDEX, events.slice(0, dues[INDEX])), false);
});

test("no share goes out while a play is still to be made", () => {
  const history = events.slice(0, DUE - 2);
  const early = { kind: "roll_due", seat: 0, state: { ...history.at(-1).state, roll_due: true } };
  assert.equal(ask(after(INDEX - 1).witness, INDEX, [...history, early]), false);
});

test("no share goes out for a state that does not follow from the events", () => {
  assert.equal(ask(after(INDEX - 1).witness, INDEX, withAnotherCube(DUE, DUE)), false);
});

test("a history that changes after a share breaks the seal, also after a reload", () => {
  const { id, witness } = after(INDEX);
  witness.see(withAnotherCube(DUE + 1, DUE + 1), DUE + 1);
  const { game, rolls } = events[DUE].state;
  assert.deepEqual(receiptFor(id).broken, { game, number: rolls });
  assert.equal(ask(new Witness(id), INDEX + 1, events.slice(0, dues[INDEX])), false);
});
