/** The instructor's page. */

import { Connection } from "../../room/web/static/connection.js";
import { button, byId, fill, h } from "../../room/web/static/dom.js";
import { showEnding } from "../../room/web/static/ending.js";
import "../../room/web/static/theme.js";
import { download, handOut, order, reset } from "./orders.js";
import { counted, drawStudents, openMenu } from "./students.js";

/** @import { Status } from "./students.js" */

const message = /** @type {HTMLInputElement} */ (byId("message"));
const picker = /** @type {HTMLInputElement} */ (byId("file"));
/** @type {Status | undefined} */
let latest;
let online = true;
let drawn = "";

new Connection("lab/socket", () => ({}), {
  message({ status }) {
    if (!status) return;
    if (!latest) byId("splash").remove();
    draw((latest = status));
  },
  status(isOnline) {
    online = isOnline;
    if (latest) draw(latest);
  },
  end: showEnding,
});

fill(
  byId("tools"),
  button("Hand out a file", () => picker.click()),
  button("More", () =>
    openMenu("The whole class", [
      ["Let every tutor drive", () => order("/grant all")],
      ["Take drive from every tutor", () => order("/revoke all")],
      ["Download results as CSV", () => download("csv")],
      ["Download results as HTML", () => download("html")],
      ["Reset every machine", () => reset("all")],
    ]),
  ),
);

picker.addEventListener("change", async () => {
  for (const file of picker.files ?? []) await handOut(file);
  picker.value = "";
});

byId("composer").addEventListener("submit", async (event) => {
  event.preventDefault();
  const pins = /** @type {SubmitEvent} */ (event).submitter?.getAttribute("value") === "pin";
  if (await order(pins ? `/pin ${message.value}` : message.value)) message.value = "";
});

/** @param {Status} status */
function draw(status) {
  const { name, goals, students, handouts } = status;
  drawStudents(status);
  const here = students.filter((student) => student.state === "here").length;
  const hands = students.filter((student) => student.hand).length;
  const met = goals.map((_, index) => students.filter((student) => student.met[index]).length);
  const summary = JSON.stringify([{ ...status, students: students.length }, here, hands, met, online]);
  if (summary === drawn) return;
  drawn = summary;

  document.title = `${hands ? `(${hands}) ` : ""}${name} · codriver`;
  byId("name").textContent = name;
  fill(
    byId("summary"),
    h("span", { class: "muted" }, `${here} of ${students.length} here`),
    hands > 0 && h("span", { class: "badge warn" }, `${counted(hands, "hand")} up`),
  );
  drawBanners(status);
  fill(
    byId("goals"),
    ...goals.map((title, index) => goalCard(`${index + 1}. ${title}`, met[index], students.length)),
  );
  byId("class").hidden = !students.length;
  byId("empty").hidden = students.length > 0;
  fill(
    byId("empty"),
    "Nobody is invited yet. In a terminal: ",
    h("code", {}, `codriver lab invite ${name} ann bob --web`),
  );
  byId("handouts").textContent = handouts.length ? `Handed out: ${handouts.join(", ")}` : "";
}

/**
 * @param {string} title
 * @param {number} met
 * @param {number} students
 */
function goalCard(title, met, students) {
  return h(
    "li",
    { class: "card" },
    h("span", { title }, title),
    h(
      "div",
      { class: "row muted" },
      h("progress", { value: String(met), max: String(students || 1), "aria-label": title }),
      `${met}/${students}`,
    ),
  );
}

/** @param {Status} status */
function drawBanners({ pinned, showing, problems }) {
  /** @type {(words: string, mood: string, undo?: [string, string]) => HTMLElement} */
  const banner = (words, mood, undo) =>
    h(
      "div",
      { class: `banner row ${mood}` },
      h("p", { class: "gap" }, words),
      undo && button(undo[0], () => order(undo[1]), { class: "small" }),
    );
  fill(
    byId("banners"),
    !online && banner("Reconnecting…", "warn"),
    ...problems.map((problem) => banner(problem, "warn")),
    showing !== null && banner(`The class sees ${showing}'s terminal.`, "", ["Stop showing", "/show off"]),
    pinned !== "" && banner(`Pinned: ${pinned}`, "", ["Unpin", "/pin"]),
  );
}
