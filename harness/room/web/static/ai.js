/** What the AI is doing, and the call that waits for the owner. */

import { button, byId, fill, h, refill } from "./dom.js";
import { who } from "./log.js";

/** @import { Approval, Room, Task } from "./protocol.js" */

/** @type {Record<string, string>} */
const TONES = { verified: "good", claimed: "accent", stopped: "bad" };
/** A click that was meant for one call must not answer the next. */
const READING_MS = 400;

/** @param {Room} room */
export function drawAi(room) {
  const { status, mood, model, queued, task } = room.state.ai;
  const busy = mood === "busy" || mood === "waiting";
  const mayStop = busy && room.may("/ai") && (room.me.drives || task?.asker === room.me.name);
  byId("ai").hidden = !task && !busy && !room.may("/ai");
  refill(
    byId("ai"),
    h(
      "div",
      { class: "heading" },
      h("span", { class: `dot ${mood}` }),
      h("h2", {}, status),
      queued > 0 && h("span", { class: "badge" }, `${queued} queued`),
      h("span", { class: "muted model", title: model }, model),
      mayStop && button("Stop", () => room.say("/ai stop"), { class: "small", "aria-label": "Stop the AI" }),
    ),
    task && drawTask(task),
  );
  byId("ai").querySelector("ol")?.scrollTo(0, 1e6);
}

/** @param {Task} task */
function drawTask({ asker, text, commands, outcome, summary }) {
  const steps = commands.map(({ text, exit_code, running, failed }) => {
    const result = running
      ? "running"
      : exit_code !== null
        ? `exit ${exit_code}`
        : failed
          ? "failed"
          : "done";
    const tone = running ? "accent" : failed ? "bad" : "good";
    return h("li", {}, h("code", { title: text }, text), h("span", { class: `badge ${tone}` }, result));
  });
  return h(
    "div",
    { class: "task-card" },
    h("p", { class: "brief", title: text }, who(asker), " ", text),
    steps.length > 0 && h("ol", { "aria-label": "Commands" }, ...steps),
    outcome &&
      h(
        "p",
        { class: "brief" },
        h("span", { class: `badge ${TONES[outcome.split(":")[0]] ?? "bad"}` }, outcome),
        " ",
        summary.replace(/^\w+( \(\w+\))?: /, ""),
      ),
  );
}

let shown = "";

/** @param {Room} room */
export function drawApproval(room) {
  const { approval } = room.state;
  const now = JSON.stringify([approval, room.may("/approve")]);
  if (now === shown) return; // the owner may be writing a comment
  shown = now;
  fill(
    byId("approval"),
    approval &&
      h(
        "div",
        { class: "card" },
        h("h2", {}, who(approval.who), " wants to run"),
        h("div", { class: "call", tabindex: "0" }, h("pre", {}, approval.call), ...effects(approval)),
        room.may("/approve") ? answers(room) : h("p", { class: "muted" }, `Waiting for ${room.state.owner}.`),
      ),
  );
}

/** @param {Approval} approval */
function effects({ previewed, deleted, changed, added, damage }) {
  const files = /** @type {const} */ ([
    ["deletes", "bad", deleted],
    ["changes", "warn", changed],
    ["adds", "good", added],
  ]).flatMap(([verb, tone, paths]) =>
    paths.map((path) => h("li", {}, h("span", { class: `badge ${tone}` }, verb), h("code", {}, path))),
  );
  return [
    ...damage.map((words) => h("p", { class: "bad" }, words)),
    previewed &&
      h(
        "p",
        { class: "muted" },
        files.length ? "Tried in a copy, it" : "Tried in a copy, it changes no file.",
      ),
    files.length > 0 && h("ul", {}, ...files),
  ];
}

/** @param {Room} room */
function answers(room) {
  const comment = h("input", { placeholder: "Comment (optional)", "aria-label": "Comment for the model" });
  const buttons = [
    button("Reject", () => room.say(`/reject ${comment.value}`), { disabled: true }),
    button("Approve", () => room.say(`/approve ${comment.value}`), { disabled: true, class: "primary" }),
  ];
  setTimeout(() => buttons.forEach((one) => (one.disabled = false)), READING_MS);
  return h("div", { class: "row" }, comment, ...buttons);
}
