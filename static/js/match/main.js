/** The live match page: connects, and puts its parts together on the first snapshot. */

import { Board } from "../board/board.js";
import { announce } from "../board/speech.js";
import "../dialogs.js";
import { afterFrame } from "../dom.js";
import { Guide, guideIsWanted } from "../guide/guide.js";
import { gettext } from "../i18n.js";
import { hearNotices, reportThrough } from "../notices/inbox.js";
import { Actions } from "./actions.js";
import { showCards } from "./cards.js";
import { runChat } from "./chat.js";
import { runClocks } from "./clocks.js";
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { follow } from "./feed.js";
import { watchKeyboard } from "./keyboard.js";
import { Match } from "./model.js";
import { mindNotices } from "./notices.js";
import { Offers } from "./offers.js";
import { load, part, whenShown, write } from "./page.js";
import { showPanels } from "./panels.js";
import { offerResigning } from "./resign.js";
import { keepSeal } from "./seal.js";
import { exchangeSeeds } from "./seeding.js";
import { settings, watchSettings } from "./settings.js";
import { play as sound } from "./sounds.js";
import { Stage } from "./stage.js";

const board = new Board(part("board"), { mirrored: settings.mirrored });
const connection = new Connection(part("match").dataset.id ?? "", hear, showLink);
reportThrough((message) => connection.send(message));

/** @type {((message: import("./connection.js").Message) => void) | undefined} */
let feed;
/** @type {Match | undefined} */
let current;

/** @param {any} message */
function hear(message) {
  if (hearNotices(message)) return;
  if (feed) feed(message);
  else if (message.type === "snapshot") feed = begin((current = new Match(message)));
}

/** @param {import("./connection.js").Link} link */
function showLink(link) {
  const notices = {
    online: "",
    reconnecting: gettext("Connection lost. Reconnecting…"),
    offline: gettext("You are offline. Reconnecting as soon as the network is back."),
    gone: gettext("This match no longer exists."),
  };
  const isTimed = link !== "online" && typeof current?.live.clock?.running === "number";
  const caution = isTimed ? ` ${gettext("The clocks may still be running.")}` : "";
  const [before, notice] = [part("link").textContent, notices[link] + caution];
  if (current && link !== "online") current.lostAt ??= performance.now();
  if (notice !== before) announce(notice || gettext("Connected again."));
  write(part("link"), notice);
}

/** @param {Match} match */
function begin(match) {
  const names = match.reader === null ? [match.name(0), match.name(1)] : null;
  board.set({ seat: match.near, names });
  if (match.you === null) announce(part("watching").textContent ?? "");
  const actions = new Actions(match, connection);
  // First, because the other views show what it finds.
  keepSeal(match, connection, actions);
  const offers = new Offers(match, board, actions);
  const controls = new Controls(match, board, actions, () => offers.double());
  showPanels(match, board, () => Boolean(controls.turn?.complete && !controls.turn.paused));
  showCards(match, actions);
  runClocks(match);
  mindNotices(match);
  runChat(match, actions);
  offerResigning(match, actions);
  exchangeSeeds(match, connection);
  watchKeyboard(match, board, { proceed: () => controls.proceed(), double: () => offers.double() });
  watchSettings(() => {
    board.set({ mirrored: settings.mirrored });
    match.changed();
  });
  whenShown(part("moves"), async () => (await load(() => import("./moves.js"))).listMoves(match));
  board.on("step", ({ hit }) => afterFrame(() => sound(hit ? "hit" : "step")));
  if (match.live.coached && match.you !== null) callCoach(match, actions, controls);
  const stage = new Stage(match, board);
  if (match.you !== null && guideIsWanted()) stage.guide = new Guide(match, board);
  const feed = follow(match, stage, connection);
  actions.resume();
  stage.showUnanswered();
  return feed;
}

/**
 * @param {Match} match
 * @param {Actions} actions
 * @param {Controls} controls
 */
async function callCoach(match, actions, controls) {
  const { attach } = await load(() => import("../coach/coach.js"));
  const coach = attach({
    board,
    matchId: match.live.match,
    seat: match.near,
    slot: part("coach-slot"),
    panel: part("coach-panel"),
    turn: () => controls.turn,
  });
  actions.coach = coach;
  match.watch(() => {
    const { options, seq } = match.live;
    coach.update({ state: match.shown, options, seq, mine: match.asked });
  });
  match.changed();
}
