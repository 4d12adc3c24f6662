/** Help, this browser's settings, and the terminal as plain text. */

import { openDialog } from "./dialogs.js";
import { button, h } from "./dom.js";
import { chooseTheme, chosenTheme } from "./theme.js";

/** @import { Room } from "./protocol.js" */
/** @import { Screen } from "./terminal.js" */

const KEYS = [
  ["ctrl-]", "move between the terminal and the chat"],
  ["ctrl-c", "copy what is selected, or else interrupt"],
  ["ctrl-shift-v", "paste (on a Mac, cmd-v)"],
  ["shift-PgUp", "scroll back, for you alone"],
  ["shift-Enter", "start a new line in a message"],
];

/** @param {Room} room */
export function openHelp(room) {
  const table = (/** @type {string[][]} */ rows) =>
    h(
      "dl",
      {},
      ...rows.flatMap(([name, meaning]) => [h("dt", {}, h("code", {}, name)), h("dd", {}, meaning)]),
    );
  const revoke = room.may("/revoke")
    ? [["ctrl-\\", "in the terminal: revoke everyone, and stop the AI"]]
    : [];
  openDialog(
    "Help",
    h(
      "p",
      {},
      `Everyone sees the same terminal. Drive is the right to type in it, and ${room.state.owner} grants it.`,
    ),
    h("h3", {}, "Commands"),
    table(room.commands),
    h("h3", {}, "Keys"),
    table([...KEYS, ...revoke]),
  );
}

/**
 * For a finger to select from, and for a screen reader.
 * @param {Screen} screen
 */
export function openText(screen) {
  const text = h("pre", { class: "transcript", tabindex: "0" }, screen.text());
  openDialog("Terminal as text", text).classList.add("wide");
  text.scrollIntoView({ block: "end" });
}

/** @param {Screen} screen */
export function settings(screen) {
  const option = (/** @type {string} */ value, /** @type {string} */ label) =>
    h("option", { value, selected: value === chosenTheme() }, label);
  const theme = h(
    "select",
    {},
    option("auto", "As the system"),
    option("light", "Light"),
    option("dark", "Dark"),
  );
  theme.addEventListener("change", () => chooseTheme(theme.value));
  const size = h("output", {}, String(screen.viewport.textSize));
  const zoom = (/** @type {number} */ steps) => {
    screen.viewport.zoom(steps);
    size.value = String(screen.viewport.textSize);
  };
  const speak = h("input", { type: "checkbox", checked: screen.xterm.options.screenReaderMode });
  speak.addEventListener("change", () => screen.speak(speak.checked));
  return h(
    "div",
    { class: "settings" },
    h("label", { class: "row" }, h("span", { class: "gap" }, "Theme"), theme),
    h(
      "div",
      { class: "row" },
      h("span", { class: "gap" }, "Terminal text"),
      button("−", () => zoom(-1), { "aria-label": "Smaller text" }),
      size,
      button("+", () => zoom(1), { "aria-label": "Larger text" }),
    ),
    h("label", { class: "row" }, h("span", { class: "gap" }, "Screen reader for the terminal"), speak),
  );
}
