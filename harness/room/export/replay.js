/** Plays an exported room. The export puts each imported file in place of its path. */

import { button, byId, h } from "../web/static/dom.js";
import { DARK, LIGHT } from "../web/static/palette.js";
import { Terminal } from "../web/static/vendor/xterm/xterm.mjs";

const LONGEST_PAUSE = 3;
const SKIP_SECONDS = 5;
const FONT_SIZES = { least: 8, most: 18 };
const AS_CODE = ["ran", "asked to run", "approved", "rejected"];

/** @type {[time: number, cols: number, rows: number, changed: [number, string][]][]} */
const frames = JSON.parse(byId("frames").textContent ?? "");
/** @type {[time: number, who: string, act: string, text: string][]} */
const said = JSON.parse(byId("said").textContent ?? "");

/** From each moment of the room to its place in the replay, where long pauses are cut short. */
const places = new Map();
const moments = [...frames, ...said].map(([time]) => time).sort((a, b) => a - b);
let length = 0;
moments.forEach((time, index) => {
  length += Math.min(LONGEST_PAUSE, index ? time - moments[index - 1] : 0);
  places.set(time, length);
});

const seek = /** @type {HTMLInputElement} */ (byId("seek"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const dark = matchMedia("(prefers-color-scheme: dark)");
const xterm = new Terminal({
  disableStdin: true,
  fontFamily: getComputedStyle(document.body).getPropertyValue("--mono"),
  lineHeight: 1.15,
  scrollback: 0,
});
xterm.open(byId("terminal"));
xterm.attachCustomKeyEventHandler(() => false);

let position = 0;
let playing = false;
let lastTick = 0;
let framesShown = 0;
let linesShown = said.length;
/** @type {string[]} */
let rows = [];

const items = said.map(([time, who, act, text]) => {
  const words = AS_CODE.includes(act) ? h("code", {}, text) : text;
  const isWords = act === "said" || act === "asked the AI:";
  const deed = act === "said" ? [": ", words] : [` ${act} `, words];
  const jump = button(minutes(places.get(time)), () => show(places.get(time)), { class: "quiet small" });
  return h("li", {}, jump, h("p", { class: isWords ? "" : "muted" }, h("b", {}, who), ...deed));
});
for (const item of items) byId("chat").append(item);

/** @param {number} seconds */
function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/**
 * How many of these have happened.
 * @template T
 * @param {T[]} events
 * @param {(event: T) => number} timeOf
 */
function countPast(events, timeOf) {
  let [low, high] = [0, events.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (places.get(timeOf(events[middle])) <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}

function drawTerminal() {
  const due = Math.max(
    Math.min(1, frames.length),
    countPast(frames, ([time]) => time),
  );
  if (due === framesShown) return;
  if (due < framesShown) [framesShown, rows] = [0, []];
  for (const frame of frames.slice(framesShown, due)) for (const [y, row] of frame[3]) rows[y] = row;
  framesShown = due;
  const [, cols, height] = frames[due - 1];
  if (cols !== xterm.cols || height !== xterm.rows) {
    xterm.resize(cols, height);
    fit();
  }
  const drawn = rows.slice(0, height).map((row, y) => `\x1b[${y + 1}H\x1b[0m\x1b[2K${row}`);
  xterm.write(`\x1b[?25l\x1b[?7l${drawn.join("")}`);
}

function drawChat() {
  const due = countPast(said, ([time]) => time);
  if (due === linesShown) return;
  items.slice(due, linesShown).forEach((item) => item.classList.add("later"));
  items.slice(linesShown, due).forEach((item) => item.classList.remove("later"));
  linesShown = due;
  const [chat, last] = [byId("chat"), items[Math.max(0, due - 1)]];
  chat.scrollTop = last.offsetTop + last.offsetHeight - chat.clientHeight * 0.8;
}

/** @param {number} seconds */
function show(seconds) {
  position = Math.max(0, Math.min(seconds, length));
  drawTerminal();
  drawChat();
  seek.value = String(position);
  seek.ariaValueText = byId("position").textContent = `${minutes(position)} / ${minutes(length)}`;
  const moment = moments[countPast(moments, (time) => time) - 1];
  byId("clock").textContent = moment ? new Date(moment * 1000).toLocaleString() : "";
}

/** @param {boolean} wanted */
function play(wanted) {
  if (wanted && position >= length) show(0);
  if (wanted && !playing) {
    lastTick = performance.now();
    requestAnimationFrame(tick);
  }
  playing = wanted;
  byId("play").textContent = playing ? "Pause" : "Play";
}

function tick() {
  if (!playing) return;
  const now = performance.now();
  // A hidden tab gets no ticks, and must not come back at the end.
  show(position + Math.min(1, (now - lastTick) / 1000) * Number(speed.value));
  lastTick = now;
  if (position < length) requestAnimationFrame(tick);
  else play(false);
}

/** The largest font at which all of the terminal is seen. Below the least, it scrolls. */
function fit() {
  const { clientWidth, clientHeight } = byId("stage");
  const size = Math.min((clientWidth - 16) / xterm.cols / 0.61, (clientHeight - 16) / xterm.rows / 1.4);
  xterm.options.fontSize = Math.max(FONT_SIZES.least, Math.min(FONT_SIZES.most, Math.floor(size)));
  xterm.options.theme = dark.matches ? DARK : LIGHT;
}

seek.max = String(length);
seek.addEventListener("input", () => show(Number(seek.value) > length - 0.001 ? length : Number(seek.value)));
byId("play").addEventListener("click", () => play(!playing));
addEventListener("keydown", (event) => {
  const { key, target } = event;
  const skip = key === "ArrowLeft" ? -SKIP_SECONDS : key === "ArrowRight" ? SKIP_SECONDS : 0;
  if (target === speed || event.altKey || event.ctrlKey || event.metaKey) return;
  if (skip) show(position + skip);
  else if (key === " " && !(target instanceof HTMLButtonElement)) play(!playing);
  else return;
  event.preventDefault();
});
addEventListener("resize", fit);
dark.addEventListener("change", fit);
fit();
show(0);
