/** Wires the parts of the page to the room's messages. The room decides every right; buttons only ask. */

import { drawAi, drawApproval } from "./ai.js";
import { drawBanners, drawStatus, UNREACHABLE } from "./banners.js";
import { openChanges } from "./changes.js";
import { mountComposer } from "./composer.js";
import { Connection } from "./connection.js";
import { byId, h } from "./dom.js";
import { showEnding } from "./ending.js";
import { acceptDrops } from "./files.js";
import { openHelp } from "./help.js";
import { mountKeyRow } from "./keyrow.js";
import { isSpoken, Log } from "./log.js";
import { ROOT } from "./login.js";
import { notify } from "./notices.js";
import { drawDrive, drawPeople } from "./people.js";
import { openLink } from "./ports.js";
import { addTab, markTab, showTab } from "./tabs.js";
import { Screen } from "./terminal.js";
import { drawTools } from "./tools.js";

/** @import { Line, Message, Room, State } from "./protocol.js" */

const PASTE_BYTES = 1024 * 1024;
const LINE_CHARACTERS = 8000;
const PATIENT_TRIES = 4;

let name = "";
let failures = 0;
/** The newest line at the time of joining. Those after it are news. */
let read = Infinity;
/** @type {Promise<(state: unknown) => void> | undefined} */
let panel;

/** Its state comes with the first message, before anything is drawn. */
const room = /** @type {Room} */ ({
  commands: /** @type {Room["commands"]} */ ([]),
  may: (command) => room.commands.some(([usage]) => usage.split(/[ ,]+/).includes(command)),
  say: (text) => send({ type: "say", text }),
});

addTab("terminal", "Terminal");
addTab("chat", "Chat");
addTab("people", "People");
const log = new Log(byId("log"));
const screen = new Screen(byId("screen"), {
  keys: (data) => send({ type: "keys", data: withCtrl(data) }),
  paste,
  resize: (size) => room.state && connection.send({ type: "resize", size }),
  link: openLink,
});
const withCtrl = mountKeyRow(byId("keys"), screen.xterm, paste);
const drawComposer = mountComposer(room, submit);
acceptDrops();

const connection = new Connection(
  "socket",
  () => ({
    size: room.state && screen.viewport.wanted,
    visit: new URLSearchParams(location.search).get("visit"),
  }),
  {
    message: receive,
    output: (bytes, drawn) => screen.write(bytes, drawn),
    end: showEnding,
    status(online) {
      failures = online ? 0 : failures + 1;
      if (room.state) drawBanners(room, trouble());
      else if (!online) byId("splash-words").textContent = trouble();
    },
  },
);

addEventListener(
  "keydown",
  (event) => {
    if (!event.ctrlKey || event.key !== "]" || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    event.stopPropagation();
    focusOn(byId("terminal").contains(document.activeElement) ? "chat" : "terminal");
  },
  { capture: true },
);

// Safari lays its keyboard over the page, where other browsers shorten the page.
visualViewport?.addEventListener("resize", () => {
  if (visualViewport?.scale !== 1) return;
  document.body.style.height = `${visualViewport.height}px`;
  scrollTo(0, 0);
});

/** @param {object} message */
function send(message) {
  const sent = connection.send(message);
  if (!sent) notify("You are not connected, so that was not sent.");
  return sent;
}

/** @param {string} text */
function paste(text) {
  if (new Blob([text]).size > PASTE_BYTES)
    notify("That paste is over 1 MB, so none of it was taken. Upload it as a file.");
  else if (text && send({ type: "paste", text })) screen.xterm.scrollToBottom();
}

/** @param {string} line */
function submit(line) {
  const word = line.trim().toLowerCase();
  log.toEnd();
  if (line.length > LINE_CHARACTERS) {
    notify(`That is over ${LINE_CHARACTERS} characters, so it was not sent. Shorten it.`);
    return false;
  }
  if (word === "/help") openHelp(room);
  else if (word === "/diff" && room.may(word)) openChanges(room);
  else if (word === "/drive" && room.me.drives) focusOn("terminal");
  else return room.say(line);
  return true;
}

/** @param {"terminal" | "chat"} part */
function focusOn(part) {
  showTab(part);
  (part === "chat" ? byId("message") : screen.xterm).focus();
}

function trouble() {
  return failures > PATIENT_TRIES ? UNREACHABLE : failures ? "Reconnecting…" : "";
}

/** @param {Message} message */
function receive({ waiting, welcome, commands, state, chat, reset, notice, panel: panelState }) {
  if (waiting && !room.state) byId("splash-words").textContent = waiting;
  if (welcome) {
    name = welcome.name;
    read = welcome.newest;
    log.clear();
    if (welcome.panel) panel ??= mountPanel(welcome.panel, welcome.styles);
    if (room.state) connection.send({ type: "resize", size: screen.viewport.wanted });
  }
  if (commands) room.commands = commands;
  if (state) draw(state);
  if (chat) hear(chat);
  if (state || chat) log.leaveOut(room.state.approval?.line.number);
  if (reset) screen.expect(reset);
  if (notice) notify(notice);
  if (panelState !== undefined) panel?.then((update) => update(panelState));
}

/** @param {State} state */
function draw(state) {
  const first = !room.state;
  room.state = state;
  room.me = state.members.find((member) => member.name === name) ?? room.me;
  screen.drives = room.me.drives;
  document.title = `${state.name} · codriver`;
  byId("name").textContent = state.name;
  byId("room").classList.toggle("drives", room.me.drives);
  for (const part of [drawDrive, drawPeople, drawAi, drawApproval, drawStatus, drawComposer]) part(room);
  drawTools(room, screen);
  drawBanners(room, trouble());
  if (!first) return;
  byId("splash").remove();
  byId("room").inert = false;
  // Only now is it known what else takes room. An earlier size would make a reload resize the terminal twice.
  screen.viewport.wanted = null;
  screen.viewport.arrange();
  if (matchMedia("(pointer: fine)").matches) (room.me.drives ? screen.xterm : byId("message")).focus();
}

/** @param {Line[]} lines */
function hear(lines) {
  const news = lines.filter((line) => line.number > read);
  byId("log").ariaLive = news.length ? "polite" : "off";
  log.add(lines);
  markTab("chat", news.filter((line) => isSpoken(line) && line.who !== name).length);
  const answer = news.filter((line) => line.to).pop();
  if (answer && document.querySelector("dialog[open]")) notify(answer.text);
}

/**
 * @param {string} script
 * @param {string | null} styles
 */
async function mountPanel(script, styles) {
  if (styles) document.head.append(h("link", { rel: "stylesheet", href: new URL(styles, ROOT).href }));
  const { title, mount } = await import(new URL(script, ROOT).href);
  Object.assign(byId("panel"), { hidden: false, ariaLabel: title });
  addTab("panel", title);
  return mount(byId("panel"), { say: room.say });
}
