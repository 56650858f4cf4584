/** The tournament's form says how long the event would take, as its choices change. */

import { find } from "../dom.js";

const form = find("#event-form", HTMLFormElement);
const estimate = find("#estimate", HTMLElement);
const UNRELATED = ["csrfmiddlewaretoken", "once", "name", "description"];
let asked = "";

form.addEventListener("input", async () => {
  const choices = [...new FormData(form)].filter(([name]) => !UNRELATED.includes(name));
  const query = String(new URLSearchParams(choices.map(([name, value]) => [name, String(value)])));
  if (query === asked) return;
  asked = query;
  const sentence = await fetch(`${form.dataset.estimate}?${query}`).then(
    (response) => (response.ok ? response.text() : ""),
    () => "",
  );
  if (query === asked) estimate.textContent = sentence;
});
