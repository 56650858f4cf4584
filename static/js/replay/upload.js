/** Sending many files, or a large zip, in small pieces that are each tried again if they are lost. */

import { csrfToken, post } from "../dom.js";
import { gettext } from "../i18n.js";
import { pause } from "../review/advice.js";

const TRIES = 8;
const FIRST_PAUSE = 500;

/**
 * Sending the same files again goes on from where it stopped, and uses no more of the day's limit.
 * @type {Map<string, {url: string, pieceBytes: number, start: number}>}
 */
const cutOff = new Map();

/**
 * The address of the batch's report, or an `error` in words.
 * @param {string} address Where a batch is begun.
 * @param {File[]} files
 * @param {(share: number) => void} showProgress
 * @returns {Promise<{url?: string, error?: string}>}
 */
export async function upload(address, files, showProgress) {
  const failure = {
    error: gettext("The files could not be sent. Check your connection and try again."),
  };
  const key = JSON.stringify(files.map((file) => [file.name, file.size, file.lastModified]));
  const listed = JSON.stringify(files.map(({ name, size }) => [name, size]));
  const batch =
    cutOff.get(key) ??
    (await post(address, { files: listed })
      .then((response) => response.json())
      .catch(() => failure));
  cutOff.delete(key);
  if (!batch.url) return batch.error ? batch : failure;

  const whole = new Blob(files);
  for (let start = batch.start ?? 0; start < whole.size; start += batch.pieceBytes) {
    showProgress(start / whole.size);
    const piece = whole.slice(start, start + batch.pieceBytes);
    const response = await send(`${batch.url}${start / batch.pieceBytes}/`, piece);
    if (!response) cutOff.set(key, { ...batch, start });
    if (!response?.ok) return failure;
  }
  return batch;
}

/**
 * The server's answer, or null if it could not be reached.
 * @param {string} url
 * @param {Blob} body
 */
async function send(url, body) {
  for (let tries = 0; tries < TRIES; tries += 1) {
    if (tries > 0) await pause(FIRST_PAUSE * 2 ** (tries - 1));
    const headers = { "X-CSRFToken": csrfToken(), "Content-Type": "application/octet-stream" };
    const response = await fetch(url, { method: "POST", headers, body }).catch(() => null);
    if (response && response.status < 500) return response;
  }
  return null;
}
