/** Where messages and slash commands are written. */

import { button, byId, fill, h } from "./dom.js";
import { notify } from "./notices.js";

/** @import { Room } from "./protocol.js" */

/**
 * @param {Room} room
 * @param {(line: string) => boolean} send
 */
export function mountComposer(room, send) {
  const field = /** @type {HTMLTextAreaElement} */ (byId("message"));
  let last = "";

  /** @param {string} text */
  function write(text) {
    field.value = text;
    field.focus();
    changed();
  }

  function changed() {
    field.style.height = "";
    if (field.value) field.style.height = `${field.scrollHeight + 2}px`;
    fill(
      byId("completions"),
      ...completions(room, field.value).map(({ whole, label, meaning }) => {
        const choice = button(label, () => write(whole), { class: "quiet", tabindex: "-1" });
        choice.append(h("span", { class: "muted" }, meaning));
        return choice;
      }),
    );
  }

  /** @param {string} line */
  function submit(line) {
    if (!field.value.trim() || !send(line)) return;
    last = field.value;
    field.value = "";
    changed();
  }

  field.addEventListener("input", changed);
  field.addEventListener("keydown", (event) => {
    const [first] = completions(room, field.value);
    if (event.isComposing || event.shiftKey) return;
    if (event.key === "Enter") submit(field.value);
    else if (event.key === "Tab" && first) write(first.whole);
    else if (event.key === "ArrowUp" && !field.value) write(last);
    else return;
    event.preventDefault();
  });
  byId("composer").addEventListener("submit", (event) => {
    event.preventDefault();
    field.focus();
    submit(field.value);
  });
  byId("ask-ai").addEventListener("click", () => {
    field.focus();
    if (field.value.trim()) submit(`/ai ${field.value.replace(/^\/ai\s/, "")}`);
    else notify("Write what you want from the AI, then press Ask AI.");
  });
  return () => (byId("ask-ai").hidden = !room.may("/ai"));
}

/**
 * @param {Room} room
 * @param {string} text
 */
function completions(room, text) {
  if (/^\/\w*$/.test(text)) {
    return room.commands
      .filter(([usage]) => usage.startsWith(text.toLowerCase()))
      .map(([usage, meaning]) => ({ whole: `${usage.split(/[ ,]/)[0]} `, label: usage, meaning }));
  }
  const [, start, part] = text.match(/^(\/(?:grant|revoke|kick) (?:.* )?)(\S*)$/) ?? [];
  if (!start) return [];
  return room.state.members
    .filter(({ name, role }) => role !== "owner" && name.toLowerCase().startsWith(part.toLowerCase()))
    .filter(({ name }) => !start.split(" ").includes(name))
    .map(({ name }) => ({ whole: `${start}${name} `, label: name, meaning: "" }));
}
