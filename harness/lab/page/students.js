/** The table of students. A row is drawn again only when it changes, so a click on it is never lost. */

import { openDialog } from "../../room/web/static/dialogs.js";
import { button, byId, fill, h } from "../../room/web/static/dom.js";
import { order, reset } from "./orders.js";

/**
 * @typedef {object} Student As harness/lab/status.py has it.
 * @property {string} name
 * @property {"invited" | "starting" | "here" | "away"} state
 * @property {number} score
 * @property {boolean[]} met
 * @property {number[]} hints
 * @property {string | null} last_command
 * @property {number | null} exit_code
 * @property {number | null} idle_seconds
 * @property {boolean} hand
 * @property {number | null} hand_seconds
 * @property {string} hand_note
 * @property {number | null} tutor_place
 * @property {boolean} tutor_drives
 * @property {string} problem
 */

/**
 * @typedef {object} Status
 * @property {string} name
 * @property {string[]} goals
 * @property {Student[]} students Raised hands first, the oldest on top.
 * @property {string} pinned
 * @property {string | null} showing
 * @property {string[]} handouts
 * @property {string[]} problems
 */

const STUCK_SECONDS = 300;

/** @type {Map<string, {row: HTMLElement, idle: HTMLElement, hand: HTMLElement, drawn: string}>} */
const rows = new Map();

/** @param {Status} status */
export function drawStudents(status) {
  const body = byId("students");
  status.students.forEach((student, place) => {
    const { row } = update(student, status);
    if (body.children[place] !== row) body.insertBefore(row, body.children[place] ?? null);
  });
}

/**
 * @param {Student} student
 * @param {Status} status
 */
function update(student, status) {
  const parts = rows.get(student.name) ?? {
    row: h("tr"),
    idle: h("td"),
    hand: h("span", { class: "badge warn" }),
    drawn: "",
  };
  rows.set(student.name, parts);
  const { idle_seconds: idle, hand_seconds: waited, ...lasting } = student;
  const isShown = status.showing === student.name;
  const isStuck = student.state === "here" && (idle ?? 0) > STUCK_SECONDS && student.met.includes(false);
  parts.idle.textContent = idle === null ? "" : duration(idle);
  parts.idle.className = isStuck ? "idle warn" : "idle muted";
  parts.hand.textContent = `hand up ${duration(waited ?? 0)}`;
  const drawn = JSON.stringify([lasting, isShown]);
  if (drawn === parts.drawn) return parts;
  parts.drawn = drawn;
  parts.row.className = student.hand ? "raised" : "";
  fill(
    parts.row,
    who(student, parts.hand, isShown),
    marks(student, status.goals),
    lastCommand(student),
    parts.idle,
    actions(student, isShown),
  );
  return parts;
}

/**
 * @param {Student} student
 * @param {HTMLElement} hand
 * @param {boolean} isShown
 */
function who(student, hand, isShown) {
  /** @type {(words: string, mood?: string) => HTMLElement} */
  const badge = (words, mood = "") => h("span", { class: `badge ${mood}` }, words);
  return h(
    "th",
    { scope: "row" },
    h(
      "div",
      { class: "row" },
      student.name,
      student.state !== "here" && badge(student.state),
      student.hand && hand,
      isShown && badge("shown", "accent"),
      student.tutor_drives && badge("tutor drives", "accent"),
      student.tutor_place !== null && badge(`tutor: #${student.tutor_place}`),
    ),
    student.hand_note !== "" && h("p", { class: "note" }, student.hand_note),
    student.problem !== "" && h("p", { class: "note bad" }, student.problem),
  );
}

/**
 * @param {Student} student
 * @param {string[]} goals
 */
function marks({ met, hints, score }, goals) {
  const taken = hints.reduce((sum, count) => sum + count, 0);
  const each = goals.map((title, index) => {
    const words = `${title}: ${met[index] ? "met" : "not met"}, ${counted(hints[index], "hint")}`;
    const attributes = {
      class: met[index] ? "pip met" : "pip",
      role: "img",
      title: words,
      "aria-label": words,
    };
    return h("span", attributes, met[index] ? "✓" : String(index + 1));
  });
  return h(
    "td",
    { class: "score" },
    h(
      "div",
      { class: "row" },
      ...each,
      goals.length > 0 && h("span", { class: "total" }, `${score}/${goals.length}`),
      taken > 0 && h("span", { class: "muted" }, counted(taken, "hint")),
    ),
  );
}

/** @param {Student} student */
function lastCommand({ last_command: line, exit_code: code }) {
  return h(
    "td",
    { class: "last" },
    line !== null &&
      h(
        "div",
        { class: "row" },
        h("code", { title: line }, line),
        !!code && h("span", { class: "badge bad" }, `exit ${code}`),
      ),
  );
}

/**
 * @param {Student} student
 * @param {boolean} isShown
 */
function actions(student, isShown) {
  const { name } = student;
  /** @type {(label: string, click: () => unknown) => HTMLElement} */
  const small = (label, click) => button(label, click, { class: "small", "aria-label": `${label}: ${name}` });
  return h(
    "td",
    { class: "actions" },
    h(
      "div",
      { class: "row end" },
      student.hand && small("Lower hand", () => order(`/lower ${name}`)),
      small("Step in", () => open(`../../?visit=${encodeURIComponent(name)}`)),
      small("Message", () => message(name)),
      small("More", () => more(student, isShown)),
    ),
  );
}

/** @param {string} name */
function message(name) {
  const input = h("input", { "aria-label": "Private message", autofocus: true, required: true });
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (await order(`/tell ${name} ${input.value}`)) dialog.close();
  }
  const form = h("form", { class: "row", submit }, input, h("button", { class: "primary" }, "Send"));
  const dialog = openDialog(`Only to ${name}`, form);
}

/**
 * @param {Student} student
 * @param {boolean} isShown
 */
function more({ name, tutor_drives: drives }, isShown) {
  openMenu(name, [
    isShown
      ? ["Stop showing their terminal", () => order("/show off")]
      : ["Show their terminal to the class", () => order(`/show ${name}`)],
    drives
      ? ["Take drive from their tutor", () => order(`/revoke ${name}`)]
      : ["Let their tutor drive", () => order(`/grant ${name}`)],
    ["Reset their machine", () => reset(name)],
  ]);
}

/**
 * @param {string} title
 * @param {[string, () => unknown][]} choices
 */
export function openMenu(title, choices) {
  const buttons = choices.map(([label, act]) =>
    button(label, () => {
      dialog.close();
      act();
    }),
  );
  const dialog = openDialog(title, ...buttons);
  dialog.classList.add("narrow");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} seconds */
function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return minutes ? `${minutes} min` : `${seconds} s`;
}
