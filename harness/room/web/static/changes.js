/** The workspace's changes, as a diff. */

import { api } from "./connection.js";
import { openDialog } from "./dialogs.js";
import { button, fill, h } from "./dom.js";
import { wordsOf } from "./notices.js";

/** @import { Diff, Room } from "./protocol.js" */

/** @type {Record<string, string>} */
const TONES = { added: "good", deleted: "bad", changed: "warn" };
/** @type {Record<string, string>} */
const ROWS = { "+": "added", "-": "removed", " ": "same" };
const OPEN_LINES = 1500;

/** @param {Room} room */
export function openChanges(room) {
  const bar = h("div", { class: "row bar" });
  const news = h("p", { role: "status", class: "news" });
  const files = h("div", { class: "files" });
  openDialog("Changes", bar, news, files).classList.add("wide");

  /** @param {string} [path] An act to do first. */
  async function load(path) {
    fill(bar, h("span", { class: "muted" }, "Comparing…"));
    report("", false);
    try {
      if (path) report(await (await api(path, { method: "POST" })).text(), false);
    } catch (error) {
      report(wordsOf(error), true);
    }
    try {
      show(await (await api("api/diff")).json());
    } catch (error) {
      report(`${news.textContent}\n${wordsOf(error)}`.trim(), true);
      fill(
        bar,
        button("Refresh", () => load()),
      );
    }
  }

  /**
   * @param {string} words
   * @param {boolean} bad
   */
  function report(words, bad) {
    news.textContent = words;
    news.classList.toggle("bad", bad);
  }

  /** @param {Diff} diff */
  function show(diff) {
    const any = diff.files.length > 0;
    let lines = 0;
    fill(
      bar,
      h("strong", { class: "gap" }, any ? diff.summary : "No changes"),
      button("Refresh", () => load(), { class: "quiet" }),
      diff.can_undo && room.may("/undo") && button("Undo last apply", () => load("api/undo")),
      any &&
        room.may("/apply") &&
        button("Apply", () => load(`api/apply?seen=${diff.digest}`), { class: "primary" }),
    );
    fill(
      files,
      !any && h("p", { class: "muted" }, `The sandbox has no work that ${room.state.owner}'s folder lacks.`),
      ...diff.held.map((words) => h("p", { class: "warn" }, words)),
      ...diff.files.map((file) => drawFile(file, (lines += file.lines.length) < OPEN_LINES)),
      diff.more > 0 && h("p", { class: "muted" }, `${diff.more} more are not shown.`),
    );
  }

  load();
}

/**
 * @param {Diff["files"][number]} file
 * @param {boolean} open
 */
function drawFile({ action, subject, details, lines }, open) {
  const count = (/** @type {string} */ sign) => lines.filter((line) => line.startsWith(sign)).length;
  const element = h(
    "details",
    { open, class: lines.length ? "" : "bare" },
    h(
      "summary",
      {},
      h("span", { class: `badge ${TONES[action] ?? "accent"}` }, action),
      h("code", {}, subject),
      h("span", { class: "muted gap" }, details),
      count("+") > 0 && h("span", { class: "good" }, `+${count("+")}`),
      count("-") > 0 && h("span", { class: "bad" }, `−${count("-")}`),
    ),
  );
  element.addEventListener("toggle", () => lines.length && element.append(drawLines(lines)), { once: true });
  return element;
}

/** @param {string[]} lines */
function drawLines(lines) {
  let [before, after] = [1, 1];
  const body = h("tbody");
  for (const line of lines) {
    const hunk = line.match(/^@@ -(\d+)\S* \+(\d+)/);
    if (hunk) [before, after] = [Number(hunk[1]), Number(hunk[2])];
    const kind = ROWS[line[0]];
    body.append(
      h(
        "tr",
        { class: kind ?? "hunk" },
        h("td", { "aria-hidden": "true" }, kind && kind !== "added" && String(before++)),
        h("td", { "aria-hidden": "true" }, kind && kind !== "removed" && String(after++)),
        h("td", {}, kind && line[0]),
        h("td", {}, kind ? line.slice(1) : line),
      ),
    );
  }
  return h("table", { class: "diff" }, body);
}
