/** What the server's own rules give, so that no test has to write out a graph or a match. */

import { execFileSync } from "node:child_process";

const ROOT = new URL("../..", import.meta.url);
const PYTHON = process.env.TAVLINO_PYTHON ?? ".venv/bin/python";

function ask(name, ...values) {
  const command = ["-m", "tests.js.oracle", name, JSON.stringify(values)];
  return JSON.parse(execFileSync(PYTHON, command, { cwd: ROOT, maxBuffer: Infinity }));
}

export const turnIn = (mine, theirs, dice) => ask("turn", mine, theirs, dice);

/** The events of a sealed match that has every kind of event. */
export const wholeMatch = () => ask("match", 1, 11);
