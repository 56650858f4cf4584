/** Dropping a file anywhere on the import page, and refusing a large one before it is sent. */

import "../dialogs.js";
import { find, html } from "../dom.js";
import { gettext } from "../i18n.js";

const form = find("#import", HTMLFormElement);
const picker = find("input[type=file]", HTMLInputElement, form);
const text = find("textarea", HTMLTextAreaElement, form);

// A browser words its own picker in its own language, so that one lies unseen over ours.
const chosen = html("span");
const face = html("span", { class: "button" }, gettext("Choose a file"));
const cover = html("div", { class: "import-picker" });
picker.replaceWith(cover);
cover.append(html("div", { class: "cluster", "aria-hidden": "true" }, face, chosen), picker);

const showChosen = () => (chosen.textContent = picker.files?.[0]?.name ?? "");
picker.addEventListener("change", showChosen);
showChosen();

/** @param {DragEvent} event */
const hasFile = (event) => event.dataTransfer?.types.includes("Files");

form.addEventListener("submit", (event) => {
  const { size } = picker.files?.[0] ?? new Blob([text.value]);
  const tooLarge = size > Number(form.dataset.maxBytes);
  find("#too-large", HTMLElement).hidden = !tooLarge;
  if (!tooLarge) return;
  event.preventDefault();
  picker.value = "";
  showChosen();
});

document.addEventListener("dragover", (event) => {
  if (!hasFile(event)) return;
  event.preventDefault();
  form.classList.add("is-dropping");
});

document.addEventListener("dragleave", () => form.classList.remove("is-dropping"));

document.addEventListener("drop", (event) => {
  if (!event.dataTransfer || !hasFile(event)) return;
  event.preventDefault();
  form.classList.remove("is-dropping");
  const first = new DataTransfer();
  first.items.add(event.dataTransfer.files[0]);
  picker.files = first.files;
  form.requestSubmit();
});
