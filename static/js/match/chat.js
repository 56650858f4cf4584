/** The small chat between two people. */

import { announce } from "../board/speech.js";
import { find, html } from "../dom.js";
import { load, remove, save } from "../fairness/store.js";
import { gettext } from "../i18n.js";
import { part, write } from "./page.js";

/**
 * @param {import("./model.js").Match} match
 * @param {import("./actions.js").Actions} actions
 */
export function runChat(match, actions) {
  const { you, live } = match;
  if (you === null || live.one_device || live.seats[1 - you].level !== null) return;
  const [chat, opener, list] = [part("chat"), part("open-chat"), part("chat-lines")];
  const input = find("#chat-text", HTMLInputElement);
  const mute = find("#chat-mute", HTMLInputElement);
  let opponent = match.name(1 - you);
  let heard = JSON.stringify(live.chat.at(-1));
  let count = live.chat.length;
  let drawn = "";
  chat.hidden = opener.hidden = false;
  part("match").classList.add("has-company");
  mute.checked = Boolean(load(`muted:${opponent}`));

  /** It is a person who is muted, so it holds in their other matches too. */
  function rememberMute() {
    if (mute.checked) save(`muted:${opponent}`, {});
    else remove(`muted:${opponent}`);
  }

  function onTheirWay() {
    const arrived = match.live.chat.map(({ key }) => key);
    return match.sending.filter(({ type, id }) => type === "chat" && !arrived.includes(id));
  }

  function render() {
    const lines = match.live.chat.filter(({ seat }) => seat === you || !mute.checked);
    const sending = `(${gettext("Sending…")})`;
    /** @type {(seat: number | null, text: string, ...more: Node[]) => HTMLElement} */
    const line = (seat, text, ...more) =>
      html("p", {}, html("b", {}, match.name(seat)), " ", text, " ", ...more);
    list.replaceChildren(
      ...lines.map(({ seat, text }) => line(seat, text)),
      ...onTheirWay().map(({ text }) => line(you, text, html("i", { class: "muted" }, sending))),
    );
    part("chat-empty").hidden = list.childElementCount > 0;
    list.scrollTop = list.scrollHeight;
  }

  match.watch(() => {
    // A guest who signs up keeps their seat under a new name.
    const wasCalled = opponent;
    opponent = match.name(1 - you);
    if (opponent !== wasCalled && mute.checked) rememberMute();

    const line = match.live.chat.at(-1);
    // A snapshot holds only the latest lines, so their number may fall with nothing new said.
    const isNew = match.live.chat.length > count || JSON.stringify(line) !== heard;
    const wasDrawn = drawn;
    [heard, count] = [JSON.stringify(line), match.live.chat.length];
    drawn = `${opponent} ${onTheirWay().map(({ id }) => id)}`;
    if (isNew || drawn !== wasDrawn) render();
    if (!line || !isNew || line.seat === you || mute.checked) return;
    announce(`${match.name(line.seat)}: ${line.text}`);
    opener.classList.toggle("has-news", !chat.matches(".is-open"));
  });

  chat.addEventListener("toggle", () => {
    opener.classList.remove("has-news");
    render();
  });
  mute.addEventListener("change", () => {
    rememberMute();
    render();
  });
  part("chat-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    write(part("chat-error"), "");
    actions.send({ type: "chat", text });
  });
  actions.onChatRefused = ({ text }, sentence) => {
    write(part("chat-error"), sentence);
    input.value ||= text;
  };
}
