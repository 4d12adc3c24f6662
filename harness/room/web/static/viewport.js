/**
 * The room sets the terminal's size, and this window may be smaller. Then the text shrinks as far as it
 * stays readable, and the rest scrolls, following the cursor.
 */

import { recall, remember } from "./login.js";
import { FitAddon } from "./vendor/addon-fit/addon-fit.mjs";

/** @import { Terminal } from "@xterm/xterm" */
/** @import { Size } from "./protocol.js" */

const TEXT_SIZE = "codriver text size";
const MOST_SHRINK = 0.8;
const SETTLE_MS = 120;

export class Viewport {
  textSize = Number(recall("localStorage", TEXT_SIZE)) || (innerWidth < 600 ? 13 : 14);
  /** @type {Size | null} */
  wanted = null;
  #fit = new FitAddon();
  #xterm;
  #element;
  #onResize;

  /**
   * @param {Terminal} xterm
   * @param {HTMLElement} element It holds the terminal, and scrolls.
   * @param {(size: Size) => void} onResize
   */
  constructor(xterm, element, onResize) {
    this.#xterm = xterm;
    this.#element = element;
    this.#onResize = () => {};
    xterm.loadAddon(this.#fit);
    this.arrange();
    this.#onResize = onResize;

    let timer = 0;
    new ResizeObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(() => this.arrange(), SETTLE_MS);
    }).observe(element, { box: "border-box" });
    xterm.onCursorMove(() => this.#followCursor());
    element.addEventListener("scroll", () => this.#markCuts());
    element.addEventListener("wheel", (event) => this.#wheel(event), { capture: true, passive: false });
    this.#scrollByTouch();
  }

  /** @param {Size} size */
  resize(size) {
    this.#xterm.resize(...size);
    this.arrange();
  }

  /** @param {number} steps */
  zoom(steps) {
    this.textSize = Math.max(6, Math.min(28, this.textSize + steps));
    remember("localStorage", TEXT_SIZE, String(this.textSize));
    this.arrange();
  }

  arrange() {
    const xterm = this.#xterm;
    this.#element.style.overflow = "hidden"; // a scroll bar must not count in the measure
    xterm.options.fontSize = this.textSize;
    const room = this.#fit.proposeDimensions();
    const least = Math.min(this.textSize, Math.max(11, Math.round(this.textSize * MOST_SHRINK)));
    for (let size = this.textSize - 0.5; size >= least && !this.#fits(); size -= 0.5) {
      xterm.options.fontSize = size;
    }
    this.#element.style.overflow = "";
    this.#followCursor();
    if (room?.cols && room.rows && `${[room.cols, room.rows]}` !== `${this.wanted}`) {
      this.wanted = [room.cols, room.rows];
      this.#onResize(this.wanted);
    }
  }

  #fits() {
    const room = this.#fit.proposeDimensions();
    return !room || (room.cols >= this.#xterm.cols && room.rows >= this.#xterm.rows);
  }

  get #cell() {
    const screen = this.#element.querySelector(".xterm-screen");
    const { cols, rows } = this.#xterm;
    return { width: (screen?.clientWidth ?? 0) / cols, height: (screen?.clientHeight ?? 0) / rows };
  }

  #followCursor() {
    const element = this.#element;
    const { cursorX, cursorY, viewportY, baseY } = this.#xterm.buffer.active;
    const { width, height } = this.#cell;
    if (viewportY === baseY) {
      const [x, y] = [cursorX * width, cursorY * height];
      const [right, bottom] = [x + 4 * width - element.clientWidth, y + height - element.clientHeight];
      element.scrollLeft = right <= 0 ? 0 : Math.min(Math.max(element.scrollLeft, right), x);
      element.scrollTop = bottom <= 0 ? 0 : Math.min(Math.max(element.scrollTop, bottom), y);
    }
    this.#markCuts();
  }

  #markCuts() {
    const { scrollLeft, clientWidth, parentElement } = this.#element;
    parentElement?.classList.toggle("cut-left", scrollLeft > 1);
    parentElement?.classList.toggle(
      "cut-right",
      scrollLeft + clientWidth + 1 < this.#cell.width * this.#xterm.cols,
    );
  }

  /**
   * The rows that do not fit come before the scrollback. Says whether there were any to move to.
   * @param {number} pixels
   */
  #scrollWithin(pixels) {
    const { viewportY, baseY } = this.#xterm.buffer.active;
    const before = this.#element.scrollTop;
    if (pixels < 0 || viewportY === baseY) this.#element.scrollTop += pixels;
    return this.#element.scrollTop !== before;
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (event.shiftKey || event.ctrlKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      event.stopPropagation(); // the browser pans or zooms
    } else if (this.#scrollWithin(event.deltaY)) {
      event.stopPropagation();
      event.preventDefault();
    }
  }

  /** xterm.js does not scroll under a finger. Sideways is left to the browser. */
  #scrollByTouch() {
    let last = 0;
    this.#element.addEventListener(
      "touchstart",
      ({ touches }) => {
        last = touches[0].clientY;
        // A row's element is replaced as it scrolls, and the touch stays with the one that it began on.
        const stop = new AbortController();
        const options = { signal: stop.signal, passive: true };
        touches[0].target.addEventListener("touchmove", move, options);
        touches[0].target.addEventListener("touchend", () => stop.abort(), options);
        touches[0].target.addEventListener("touchcancel", () => stop.abort(), options);
      },
      { passive: true },
    );
    const move = (/** @type {Event} */ event) => {
      const y = /** @type {TouchEvent} */ (event).touches[0].clientY;
      const lines = Math.trunc((last - y) / this.#cell.height);
      if (!lines) return;
      if (!this.#scrollWithin(last - y)) this.#xterm.scrollLines(lines);
      last -= lines * this.#cell.height;
    };
  }
}
