/** The import page: dropping files anywhere on it, and sending what one request should not hold. */

import "../dialogs.js";
import { find, html } from "../dom.js";
import { fill, gettext, ngettext } from "../i18n.js";
import { upload } from "./upload.js";

const form = find("#import", HTMLFormElement);
const picker = find("input[type=file]", HTMLInputElement, form);
const text = find("textarea", HTMLTextAreaElement, form);
const sending = find("#sending", HTMLElement);
const refusal = find("#refusal", HTMLElement);

// A browser words its own picker in its own language, so that one lies unseen over ours.
const chosen = html("span");
const face = html("span", { class: "button" }, gettext("Choose files"));
const cover = html("div", { class: "import-picker" });
picker.replaceWith(cover);
cover.append(html("div", { class: "cluster", "aria-hidden": "true" }, face, chosen), picker);

function showChosen() {
  const files = [...(picker.files ?? [])];
  const count = files.length;
  const many = fill(ngettext("%(count)s file", "%(count)s files", count), { count });
  chosen.textContent = count > 1 ? many : (files[0]?.name ?? "");
}
picker.addEventListener("change", showChosen);
showChosen();

/** @param {BeforeUnloadEvent} event */
const warnOfLeaving = (event) => event.preventDefault();

/** @param {File[]} files */
async function sendInPieces(files) {
  const bar = find("progress", HTMLProgressElement, sending);
  [refusal.hidden, sending.hidden, bar.value] = [true, false, 0];
  sending.scrollIntoView({ block: "nearest" });
  addEventListener("beforeunload", warnOfLeaving);
  const address = form.dataset.batches ?? "";
  const { url, error } = await upload(address, files, (share) => (bar.value = share));
  removeEventListener("beforeunload", warnOfLeaving);
  sending.hidden = true;
  if (url) return location.assign(url);
  refuse(error ?? "");
}

/** @param {string} sentence */
function refuse(sentence) {
  refusal.textContent = sentence;
  refusal.hidden = false;
  refusal.scrollIntoView({ block: "nearest" });
}

form.addEventListener("submit", (event) => {
  if (!sending.hidden) return event.preventDefault();
  const files = [...(picker.files ?? [])];
  const limit = Number(files.length ? form.dataset.maxBytes : form.dataset.maxTextBytes);
  if (!files.length) files.push(new File([text.value], ""));
  const [{ name, size }] = files;
  if (files.length === 1 && size <= limit && !/\.zip$/i.test(name)) return;
  event.preventDefault();
  sendInPieces(files);
});

/** @param {DragEvent} event */
const hasFile = (event) => event.dataTransfer?.types.includes("Files");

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
  if ([...event.dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory))
    return refuse(gettext("A folder cannot be sent. Put it in a zip, or drop its files."));
  picker.files = event.dataTransfer.files;
  showChosen();
  form.requestSubmit();
});
