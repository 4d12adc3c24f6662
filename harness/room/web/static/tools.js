/** The header's buttons, and the dialogs that they open. */

import { openChanges } from "./changes.js";
import { confirmFirst, openDialog } from "./dialogs.js";
import { button, byId, refill, h } from "./dom.js";
import { openFiles } from "./files.js";
import { openHelp, openText, settings } from "./help.js";
import { portList } from "./ports.js";

/** @import { Room } from "./protocol.js" */
/** @import { Screen } from "./terminal.js" */

/** Keeps an open dialog true to the room. */
let redraw = () => {};

/**
 * @param {Room} room
 * @param {Screen} screen
 */
export function drawTools(room, screen) {
  refill(
    byId("tools"),
    ...tools(room).map(([label, act]) => button(label, act, { class: "quiet roomy" })),
    button("Menu", () => openMenu(room, screen), { class: "quiet" }),
  );
  redraw();
}

/**
 * @param {Room} room
 * @returns {[string, () => void][]}
 */
function tools(room) {
  const { has_workspace, ports } = room.state;
  /** @type {[boolean, string, () => void][]} */
  const all = [
    [has_workspace && room.may("/diff"), "Changes", () => openChanges(room)],
    [room.me.drives, "Files", openFiles],
    [ports.length > 0 || room.may("/publish"), "Ports", () => openPorts(room)],
    [room.may("/save"), "Snapshots", () => openSnapshots(room)],
  ];
  return all.filter(([offered]) => offered).map(([, label, act]) => [label, act]);
}

/**
 * @param {Room} room
 * @param {Screen} screen
 */
function openMenu(room, screen) {
  /** @type {(label: string, act: () => void, kind?: string) => HTMLElement} */
  const entry = (label, act, kind = "") =>
    button(
      label,
      () => {
        dialog.close();
        act();
      },
      { class: `quiet ${kind}` },
    );
  const closeRoom = async () => {
    const question = "Close the room for everyone? Its sandbox goes, and the workspace's changes are saved.";
    if (await confirmFirst(question, "Close the room")) room.say("/close");
  };
  const dialog = openDialog(
    "Menu",
    h(
      "div",
      { class: "menu" },
      ...tools(room).map(([label, act]) => entry(label, act, "cramped")),
      entry("Terminal as text", () => openText(screen)),
      entry("Help", () => openHelp(room)),
    ),
    settings(screen),
    h(
      "div",
      { class: "menu" },
      entry("Leave", () => room.say("/quit")),
      room.may("/close") && entry("Close the room", closeRoom, "bad"),
    ),
  );
  dialog.classList.add("narrow");
}

/** @param {Room} room */
function openPorts(room) {
  const port = h("input", {
    required: true,
    type: "number",
    min: "1",
    max: "65535",
    placeholder: "Another port",
    "aria-label": "Port",
  });
  openDialog(
    "Ports",
    h("p", { class: "muted" }, "Everyone in the room can open a published port in their browser."),
    live(() => portList(room)),
    room.may("/publish") && form(port, "Publish", () => room.say(`/publish ${port.value}`)),
  );
}

/** @param {Room} room */
function openSnapshots(room) {
  const name = h("input", {
    placeholder: `Name (default: ${room.state.name})`,
    "aria-label": "Name of the snapshot",
    autocapitalize: "off",
  });
  const load = async (/** @type {string} */ snapshot) => {
    const question = `Reset the sandbox to ${snapshot}? Its programs end. The work that this replaces is saved as another snapshot.`;
    if ((await confirmFirst(question, "Load")) && room.say(`/load ${snapshot}`)) dialog.close();
  };
  const row = (/** @type {string} */ snapshot) =>
    h(
      "li",
      {},
      h("code", { class: "gap" }, snapshot),
      button("Load", () => load(snapshot), { "aria-label": `Load ${snapshot}`, "data-key": snapshot }),
    );
  const dialog = openDialog(
    "Snapshots",
    h("p", { class: "muted" }, "A snapshot holds the sandbox's files. It outlives the room."),
    live(() => h("ul", { class: "list" }, ...room.state.snapshots.map(row))),
    form(name, "Save", () => room.say(`/save ${name.value}`)),
  );
}

/** @param {() => HTMLElement} draw */
function live(draw) {
  const element = h("div", {}, draw());
  redraw = () => element.isConnected && refill(element, draw());
  return element;
}

/**
 * @param {HTMLInputElement} field
 * @param {string} verb
 * @param {() => boolean} act
 */
function form(field, verb, act) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (act()) field.value = "";
  };
  return h("form", { class: "row", submit }, field, h("button", {}, verb));
}
