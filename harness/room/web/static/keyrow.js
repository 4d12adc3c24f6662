/** The keys that a phone's keyboard lacks. */

import { button } from "./dom.js";
import { notify } from "./notices.js";

/** @import { Terminal } from "@xterm/xterm" */

const ARROWS = [
  ["←", "Left", "D"],
  ["↓", "Down", "B"],
  ["↑", "Up", "A"],
  ["→", "Right", "C"],
];

/**
 * @param {HTMLElement} element
 * @param {Terminal} xterm
 * @param {(text: string) => void} paste
 * @returns {(data: string) => string} What a key becomes, since ctrl may be held for it.
 */
export function mountKeyRow(element, xterm, paste) {
  const isHeld = () => ctrl.getAttribute("aria-pressed") === "true";
  const hold = (/** @type {boolean} */ held) => ctrl.setAttribute("aria-pressed", String(held));
  const ctrl = button(
    "ctrl",
    () => {
      hold(!isHeld());
      xterm.focus();
    },
    { "aria-pressed": "false" },
  );
  const arrow = (/** @type {string} */ letter) =>
    xterm.input(`\x1b${isHeld() ? "[1;5" : xterm.modes.applicationCursorKeysMode ? "O" : "["}${letter}`);
  const fromClipboard = () =>
    navigator.clipboard.readText().then(paste, () => notify("The browser did not let the page paste."));

  element.append(
    button("esc", () => xterm.input("\x1b")),
    button("tab", () => xterm.input("\t")),
    ctrl,
    ...ARROWS.map(([sign, name, letter]) => button(sign, () => arrow(letter), { "aria-label": name })),
    button("paste", fromClipboard),
  );
  // The focus stays in the terminal, and so the phone's keyboard stays up.
  element.addEventListener("mousedown", (event) => event.preventDefault());

  return (data) => {
    if (!isHeld()) return data;
    hold(false);
    return /^[ @-_a-z]$/.test(data) ? String.fromCharCode(data.charCodeAt(0) & 31) : data;
  };
}
