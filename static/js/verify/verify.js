/** The Verify page. The server sends only the record: every check is made here. */

import { find, html, readJson } from "../dom.js";
import { allReceipts, noteCancelled, receiptFor } from "../fairness/receipts.js";
import { LOCALES, gettext, pgettext } from "../i18n.js";
import { chart } from "./charts.js";
import { check, isRecordOf } from "./check.js";
import { showRolls, showSteps } from "./evidence.js";
import { mismatch, verdictOn } from "./verdict.js";

/**
 * @typedef {object} Page
 * @property {string} matchId
 * @property {string[]} names
 * @property {number[]} ai The AI's seats.
 * @property {boolean} over
 * @property {boolean} cancelled
 * @property {number} secondsUntilOverdue
 * @property {import("./check.js").ShownRoll[]} shown
 * @property {string} recordUrl
 * @property {string} replayUrl
 * @property {string} verifyUrl
 */

const ASK_AGAIN_AFTER = 3000;

/** @type {Page} */
const page = readJson("verify");
const { matchId, names, over, shown } = page;
if (page.cancelled) noteCancelled(matchId);
// Read before the record is, so that it cannot hold a roll that is newer.
const receipt = receiptFor(matchId);

/** @param {import("./verdict.js").Verdict} verdict */
function showVerdict({ tone, title, text }) {
  const box = find("#verdict", HTMLElement);
  if (find("p", HTMLElement, box).textContent === text) return;
  box.className = `notice verdict ${tone}`;
  find("h2", HTMLElement, box).textContent = title;
  find("p", HTMLElement, box).textContent = text;
}

async function verify() {
  const response = await fetch(page.recordUrl).catch(() => null);
  if (!response?.ok) {
    const text = gettext("The dice record could not be loaded. Reload the page to try again.");
    return showVerdict({ tone: "warn", title: pgettext("step of a check", "Not checked"), text });
  }
  const record = await response.json().catch(() => null);
  if (!isRecordOf(record, matchId)) {
    return showVerdict(mismatch(gettext("The server did not send this match's dice record.")));
  }
  const revealed = record.server.seed !== null;
  // The match ended as this page loaded, so the page lacks the replay's rolls.
  if (revealed && !over) return location.reload();

  const findings = await check(record, over ? shown : null, receipt, page.ai);
  const parties = [gettext("The server"), ...names];
  const overdue = over && performance.now() / 1000 > page.secondsUntilOverdue;
  showSteps(findings, parties, receipt !== null);
  if (revealed && findings.rolls.length) {
    showRolls(findings.rolls, names, page.replayUrl);
    showCharts();
  }
  showVerdict(verdictOn(findings, { parties, hasReceipt: receipt !== null, over, overdue }));
  if (over && !revealed && !overdue) setTimeout(verify, ASK_AGAIN_AFTER);
}

function showCharts() {
  const rolls = shown.filter((roll) => !roll.opening);
  if (!rolls.length) return;
  const charts = names.map((name, seat) =>
    chart(
      name,
      rolls.filter((roll) => roll.seat === seat),
    ),
  );
  find("#chance .grid", HTMLElement).replaceChildren(...charts);
  find("#chance", HTMLElement).hidden = false;
}

function showCancellations() {
  const time = new Intl.DateTimeFormat(LOCALES, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const items = allReceipts()
    .filter(({ cancelled }) => cancelled)
    .map(({ match, at }) => {
      const href = page.verifyUrl.replace(matchId, encodeURIComponent(match));
      return html("li", {}, html("a", { href }, `${time.format(at)} · ${match}`));
    });
  find("#cancelled ul", HTMLElement).replaceChildren(...items);
  find("#cancelled", HTMLElement).hidden = !items.length;
}

function offerReceipt() {
  const link = find("#receipt", HTMLAnchorElement);
  link.href = URL.createObjectURL(
    new Blob([JSON.stringify(receipt)], { type: "application/json" }),
  );
  link.hidden = false;
}

verify();
showCancellations();
if (receipt) offerReceipt();
