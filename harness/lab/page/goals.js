/** A student's panel. Each control sends the slash command that a student over ssh would type. */

import { confirmFirst } from "../../room/web/static/dialogs.js";
import { button, fill, h } from "../../room/web/static/dom.js";
import { markdown } from "./markdown.js";

/** @typedef {import("./markdown.js").Part[]} Markdown */
/** @typedef {{title: string, met: boolean, brief: Markdown, hints: Markdown[], hints_left: number, takes_flag: boolean}} Goal */
/** @typedef {{goals: Goal[], current: number | null, hand: boolean, tutor: string, answer: string, verdict: string}} State */
/** @typedef {(line: string) => void} Say */

export const title = "Goals";

/**
 * @param {HTMLElement} element
 * @param {{say: Say}} room
 */
export function mount(element, { say }) {
  const head = h("div", { class: "goals-head" });
  const list = h("ol", { class: "goals" });
  const flag = lineForm("Flag", "flag{…}", "Submit", (text) => say(`/flag ${text}`));
  const tutor = lineForm("Question for the tutor", "Ask the tutor", "Ask", (text) => say(`/tutor ${text}`));
  const verdict = h("p", { class: "goals-note goals-verdict bad", role: "status" });
  const queue = h("p", { class: "goals-note muted", role: "status" });
  const answer = h("p", { class: "goals-note goals-answer" });
  element.append(h("div", { class: "goals-panel" }, head, list, flag, verdict, tutor, queue, answer));

  /** @type {Map<number, boolean>} What the student opened or closed, until the next goal is met. */
  const chosen = new Map();
  let score = 0;

  return (/** @type {State} */ state) => {
    const met = state.goals.filter((goal) => goal.met).length;
    const hasMovedOn = met !== score;
    if (hasMovedOn) chosen.clear();
    score = met;
    const total = String(state.goals.length);
    fill(
      head,
      state.goals.length > 0 && h("strong", { role: "status" }, `${met} of ${total} met`),
      state.goals.length > 0 && h("progress", { value: String(met), max: total, "aria-label": "Goals met" }),
      button(state.hand ? "Lower hand" : "Raise hand", () => say(state.hand ? "/hand down" : "/hand"), {
        class: state.hand ? "small primary" : "small",
        "data-key": "hand",
      }),
      button("Reset", () => reset(say), { class: "small" }),
    );
    fill(list, ...state.goals.map((goal, index) => item(goal, index, index === state.current, chosen, say)));
    if (hasMovedOn) list.querySelector(".current")?.scrollIntoView({ block: "nearest" });
    flag.hidden = !state.goals.some((goal) => goal.takes_flag && !goal.met);
    verdict.textContent = flag.hidden ? "" : state.verdict;
    queue.textContent = state.tutor;
    answer.textContent = state.answer;
  };
}

/** @param {Say} say */
async function reset(say) {
  if (await confirmFirst("Reset your machine? Your files go. The goals that you met stay met.", "Reset"))
    say("/reset");
}

/**
 * @param {Goal} goal
 * @param {number} index
 * @param {boolean} current
 * @param {Map<number, boolean>} chosen
 * @param {Say} say
 */
function item(goal, index, current, chosen, say) {
  const number = index + 1;
  /** @type {HTMLDetailsElement} */
  const details = h(
    "details",
    { open: chosen.get(index) ?? current },
    h(
      "summary",
      { "data-key": `goal ${number}`, click: () => chosen.set(index, !details.open) },
      h("span", { class: "goal-mark", "aria-hidden": "true" }, goal.met ? "✓" : String(number)),
      goal.title,
      goal.met && h("span", { class: "unseen" }, " (met)"),
    ),
    h(
      "div",
      { class: "goal-body" },
      ...markdown(goal.brief),
      ...goal.hints.map((hint) => h("div", { class: "goal-hint" }, ...markdown(hint))),
      !goal.met &&
        h(
          "div",
          { class: "row" },
          goal.hints_left > 0 &&
            button(`Take a hint (${goal.hints_left} left)`, () => say(`/hint ${number}`), {
              class: "small",
              "data-key": `hint ${number}`,
            }),
          !goal.takes_flag &&
            button("Check now", () => say(`/check ${number}`), {
              class: "small",
              "data-key": `check ${number}`,
            }),
        ),
    ),
  );
  return h("li", { class: goal.met ? "met" : current ? "current" : "" }, details);
}

/**
 * @param {string} label
 * @param {string} placeholder
 * @param {string} verb
 * @param {(text: string) => void} send
 */
function lineForm(label, placeholder, verb, send) {
  const input = h("input", {
    "aria-label": label,
    placeholder,
    required: true,
    maxlength: "500",
    autocomplete: "off",
    autocapitalize: "off",
  });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    send(input.value);
    input.value = "";
  }
  return h("form", { class: "goals-form", submit }, input, h("button", { class: "small" }, verb));
}
