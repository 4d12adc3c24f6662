/** The shared terminal, drawn by xterm.js. */

import { recall, remember } from "./login.js";
import { DARK, LIGHT } from "./palette.js";
import { keepXtermWithinPolicy } from "./policy.js";
import { isDark } from "./theme.js";
import { Unicode11Addon } from "./vendor/addon-unicode11/addon-unicode11.mjs";
import { WebLinksAddon } from "./vendor/addon-web-links/addon-web-links.mjs";
import { Terminal } from "./vendor/xterm/xterm.mjs";
import { Viewport } from "./viewport.js";

/** @import { Size } from "./protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(data: string) => void} keys
 * @property {(text: string) => void} paste
 * @property {(size: Size) => void} resize The size that would fill this window.
 * @property {(url: string) => void} link One that was clicked.
 */

const SCREEN_READER = "codriver screen reader";

export class Screen {
  /** Only with drive do Tab and the mouse go to the shell. Shift-Tab always leaves the terminal. */
  drives = false;
  /** @type {Size | null} */
  #next = null;

  /**
   * @param {HTMLElement} element
   * @param {Listener} listener
   */
  constructor(element, listener) {
    keepXtermWithinPolicy();
    const xterm = new Terminal({
      allowProposedApi: true, // for the widths of Unicode 11
      cursorInactiveStyle: "outline",
      fontFamily: getComputedStyle(element).getPropertyValue("--mono"),
      lineHeight: 1.15,
      minimumContrastRatio: 4.5,
      screenReaderMode: recall("localStorage", SCREEN_READER) === "true",
      scrollback: 10_000,
      theme: isDark() ? DARK : LIGHT,
    });
    this.xterm = xterm;
    xterm.loadAddon(new Unicode11Addon());
    xterm.unicode.activeVersion = "11";
    xterm.loadAddon(new WebLinksAddon((_, url) => listener.link(url)));
    Terminal.strings.promptLabel = "Terminal. Control and right bracket moves to the chat.";
    xterm.open(element);
    this.viewport = new Viewport(xterm, element, listener.resize);

    answerNothing(xterm);
    const typed = (/** @type {string} */ data) => {
      const report = data.startsWith("\x1b[") ? data.slice(2) : "";
      if (report === "I" || report === "O") return; // of the focus
      if (this.drives || !/^[M<]/.test(report)) listener.keys(data);
    };
    xterm.onData(typed);
    xterm.onBinary((data) => /^\p{ASCII}*$/u.test(data) && typed(data));
    xterm.attachCustomKeyEventHandler((event) => this.#isForTheShell(event));
    const paste = (/** @type {ClipboardEvent} */ event) => {
      event.preventDefault();
      event.stopPropagation();
      listener.paste(event.clipboardData?.getData("text/plain") ?? "");
    };
    element.addEventListener("paste", paste, { capture: true });
    addEventListener("themechange", () => (xterm.options.theme = isDark() ? DARK : LIGHT));
  }

  /**
   * The next output is a whole screen of this size.
   * @param {Size} size
   */
  expect(size) {
    this.#next = size;
  }

  /**
   * @param {Uint8Array} bytes
   * @param {() => void} drawn
   */
  write(bytes, drawn) {
    const [size, xterm] = [this.#next, this.xterm];
    this.#next = null;
    // xterm.js parses later than it is written to, so the reset waits its turn. CAN ends half a sequence.
    if (size)
      xterm.write(
        "\x18\x1bc",
        () => `${size}` === `${[xterm.cols, xterm.rows]}` || this.viewport.resize(size),
      );
    xterm.write(bytes, drawn);
  }

  /** All that the terminal holds, with wrapped lines joined. */
  text() {
    const buffer = this.xterm.buffer.active;
    let text = "";
    for (let y = 0; y < buffer.length; y++) {
      const goesOn = buffer.getLine(y + 1)?.isWrapped;
      text += buffer.getLine(y)?.translateToString(!goesOn) + (goesOn ? "" : "\n");
    }
    return text.trimEnd();
  }

  /** @param {boolean} on */
  speak(on) {
    this.xterm.options.screenReaderMode = on;
    remember("localStorage", SCREEN_READER, String(on));
  }

  /** @param {KeyboardEvent} event */
  #isForTheShell(event) {
    const key = event.key.toLowerCase();
    if (event.ctrlKey && key === "c" && (event.shiftKey || this.xterm.hasSelection())) {
      event.preventDefault();
      if (event.type === "keydown") this.#copy();
      return false;
    }
    return (
      !(event.ctrlKey && event.shiftKey && key === "v") && (key !== "tab" || (this.drives && !event.shiftKey))
    );
  }

  /** The selection ends, so that a second ctrl-c interrupts. */
  #copy() {
    if (this.xterm.hasSelection()) navigator.clipboard.writeText(this.xterm.getSelection());
    this.xterm.clearSelection();
  }
}

/**
 * The room answers a program's questions, once. An answer from here would be typed into the shell.
 * The room strips them from what it sends, and this holds if one gets through.
 * @param {Terminal} xterm
 */
function answerNothing({ parser }) {
  const swallow = () => true;
  for (const prefix of [undefined, "?", ">", "="]) {
    for (const final of "cnt") parser.registerCsiHandler({ prefix, final }, swallow);
    parser.registerCsiHandler({ prefix, intermediates: "$", final: "p" }, swallow);
  }
  parser.registerCsiHandler({ prefix: ">", final: "q" }, swallow);
  parser.registerDcsHandler({ intermediates: "$", final: "q" }, swallow);
  for (const command of [4, 8, 10, 11, 12]) parser.registerOscHandler(command, swallow); // colours and links
}
