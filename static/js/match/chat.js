/** The small chat between two people. */

import { announce } from "../board/speech.js";
import { find, html } from "../dom.js";
import { load, save } from "../fairness/store.js";
import { part } from "./page.js";

/**
 * @param {import("./model.js").Match} match
 * @param {import("./connection.js").Connection} connection
 */
export function runChat(match, connection) {
  const { you, live } = match;
  if (you === null || live.seats[1 - you].level !== null) return;
  const [chat, opener, list] = [part("chat"), part("open-chat"), part("chat-lines")];
  const input = find("#chat-text", HTMLInputElement);
  const mute = find("#chat-mute", HTMLInputElement);
  let heard = JSON.stringify(live.chat.at(-1));
  let count = live.chat.length;
  chat.hidden = opener.hidden = false;
  mute.checked = load("muted")?.match === live.match;

  function render() {
    const lines = match.live.chat.filter(({ seat }) => seat === you || !mute.checked);
    list.replaceChildren(
      ...lines.map(({ seat, text }) => html("p", {}, html("b", {}, match.name(seat)), " ", text)),
    );
    part("chat-empty").hidden = lines.length > 0;
    list.scrollTop = list.scrollHeight;
  }

  match.watch(() => {
    const line = match.live.chat.at(-1);
    // A snapshot holds only the latest lines, so their number may fall with nothing new said.
    const isNew = match.live.chat.length > count || JSON.stringify(line) !== heard;
    [heard, count] = [JSON.stringify(line), match.live.chat.length];
    if (!line || !isNew) return;
    render();
    if (line.seat === you || mute.checked) return;
    announce(`${match.name(line.seat)}: ${line.text}`);
    opener.classList.toggle("has-news", !chat.matches(".is-open"));
  });

  chat.addEventListener("toggle", () => {
    opener.classList.remove("has-news");
    render();
  });
  mute.addEventListener("change", () => {
    save("muted", { match: mute.checked && live.match });
    render();
  });
  part("chat-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    const { message = "" } = await connection.request({ type: "chat", text });
    part("chat-error").textContent = message;
    if (message) input.value ||= text;
  });
  render();
}
