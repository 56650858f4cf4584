/** Which rules an event of a match brings up. Their names are the keys in `tutorial/guide.py`. */

import { BAR, OFF, parse } from "../board/position.js";

/** @typedef {import("../match/model.js").MatchEvent} MatchEvent */
/** @typedef {import("../match/model.js").Options} Options */
/** @typedef {import("../board/graph.js").Graph} Graph */
/** @typedef {[name: string, pointer?: Partial<import("../board/scene.js").Scene>]} Rule */

const HOME = [1, 2, 3, 4, 5, 6];
const WINS = ["single", "gammon", "backgammon"];

/** @param {number[]} points */
const marking = (points) => ({ tints: { focus: points } });

/**
 * @param {MatchEvent} event
 * @param {import("../board/position.js").Position} before
 * @param {number} you
 * @param {Options | null} options What may be done next, unless the match has already gone on.
 * @returns {Generator<Rule>} In the order in which to explain them.
 */
export function* rulesIn(event, before, you, options) {
  const { kind, seat, state, dice } = event;
  yield ["aim", { path: you, tints: { mine: HOME } }];
  if (kind === "game_start" && state.game > 1) yield ["match"];
  if (state.crawford) yield ["crawford"];
  if (kind === "opening" && seat !== null) yield ["opening"];
  if (kind === "roll" && dice?.[0] === dice?.[1]) yield ["doublets"];
  if (kind === "play") yield* inPlay(event, before, you);
  if (kind === "take") yield ["owner"];
  if (kind === "game_end" && state.game_result?.ending === "resigned") yield ["resigned"];
  if (kind === "drop") yield ["dropped"];
  if (kind === "game_end" && state.game_result?.ending === "borne_off") {
    yield [WINS[state.game_result.win - 1]];
  }
  if (kind === "roll" && seat === you && options?.cube[you] === "cube_dead") yield ["dead-cube"];
  if (options?.awaited !== you) return;
  if (state.phase === "roll") yield ["cube"];
  if (state.phase === "doubled") yield ["doubled"];
  if (state.phase === "resigning") yield ["resignation"];
  if (options.graph) yield* inRoll(options.graph, parse(state.position)[you]);
}

/**
 * @param {MatchEvent} event
 * @param {import("../board/position.js").Position} before
 * @param {number} you
 * @returns {Generator<Rule>}
 */
function* inPlay({ seat, state, steps = [] }, before, you) {
  const [was, now] = [parse(before), parse(state.position)];
  const [mine, theirs] = [now[you], now[1 - you]];
  if (steps.length === 0) yield ["no-move"];
  if (theirs[BAR] > was[1 - you][BAR]) yield ["hit"];
  if (mine[BAR] > was[you][BAR]) {
    yield ["was-hit"];
    if (mine[OFF] > 0) yield ["home-again"];
  }
  if (theirs[OFF] > was[1 - you][OFF] && mine[OFF] === 0) yield ["they-bear-off"];
  const rearmostEnemy = BAR - theirs.findLastIndex(Boolean);
  const blots = mine.flatMap((count, point) =>
    count === 1 && point > rearmostEnemy && point < BAR ? [point] : [],
  );
  if (seat === you && blots.length > 0) yield ["blot", marking(blots)];
}

/**
 * @param {Graph} graph
 * @param {number[]} mine
 * @returns {Generator<Rule>}
 */
function* inRoll({ nodes }, mine) {
  const first = stepsOf(nodes[0]);
  const open = nodes.flatMap(stepsOf).filter(({ outcome }) => typeof outcome === "number");
  /** @param {string} code */
  const refused = (code) => first.filter(({ outcome }) => outcome === code);

  yield ["moving"];
  if (mine[BAR] > 0) yield ["entering", { tints: { theirs: HOME.map((point) => BAR - point) } }];
  const blocked = new Set(refused("blocked").map(({ target }) => target));
  if (blocked.size > 0) yield ["blocked", marking([...blocked])];
  if (refused("both_dice").length > 0) yield ["both-dice"];
  if (refused("larger_die").length > 0) yield ["larger-die"];
  const isHome = mine.findLastIndex(Boolean) <= HOME.length;
  if (isHome || open.some(({ target }) => target <= OFF)) {
    yield ["bearing-off", { tints: { mine: HOME } }];
  }
  const missing = refused("higher_checker").find(
    ({ die }) => mine[die] === 0 && mine.findLastIndex(Boolean) > die,
  );
  if (missing) yield ["empty-point", marking([missing.die])];
  if (open.some(({ target }) => target < OFF)) yield ["highest-point"];
}

/**
 * A target below OFF is where a die that is larger than needed would lead.
 * @param {import("../board/graph.js").Node} node
 */
function stepsOf(node) {
  return Object.entries(node).flatMap(([die, edges]) =>
    Object.entries(edges).map(([origin, outcome]) => ({
      die: Number(die),
      target: Number(origin) - Number(die),
      outcome,
    })),
  );
}
