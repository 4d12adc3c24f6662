/** The lines above and below the terminal: what needs attention, and how things stand. */

import { button, byId, refill, h } from "./dom.js";
import { showTab } from "./tabs.js";

/** @import { Room } from "./protocol.js" */

export const UNREACHABLE =
  "The room does not answer. It may have closed, or your network is down. Still trying…";

/**
 * @param {Room} room
 * @param {string} trouble With the link to the room, if there is any.
 */
export function drawBanners(room, trouble) {
  const { pinned, showing, approval, members } = room.state;
  const asking = members.filter((member) => member.asking);
  /** @type {(words: string, tab: string) => HTMLElement} */
  const call = (words, tab) =>
    h(
      "div",
      { class: "banner warn cramped" },
      h("span", { class: "gap" }, words),
      button("Answer", () => showTab(tab), { class: "small" }),
    );
  refill(
    byId("banners"),
    trouble && h("div", { class: "banner warn trouble", role: "alert" }, trouble),
    pinned &&
      h("div", { class: "banner" }, h("strong", {}, "Pinned"), h("span", { class: "pinned" }, pinned)),
    showing && h("div", { class: "banner" }, h("strong", {}, "Showing"), showing),
    approval && room.may("/approve") && call("A call waits for your approval.", "chat"),
    asking.length > 0 && room.may("/grant") && call(`${asking[0].name} asks for drive.`, "people"),
  );
}

/** @param {Room} room */
export function drawStatus(room) {
  const { members, status, ai } = room.state;
  const drivers = members
    .filter(({ drives }) => drives)
    .map(({ name, role }) => (role === "ai" ? "AI" : name));
  refill(
    byId("status"),
    h("span", { class: "gap" }, [`Drive: ${drivers.join(", ")}`, status].filter(Boolean).join(" · ")),
    (room.may("/ai") || ai.task !== null) && h("span", { class: "cramped" }, ai.status),
    h("span", { class: "roomy" }, h("kbd", {}, "ctrl-]"), " terminal or chat"),
  );
}
