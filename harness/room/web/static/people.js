/** The roster, and who has drive. */

import { confirmFirst } from "./dialogs.js";
import { button, byId, refill, h } from "./dom.js";
import { who } from "./log.js";

/** @import { Member, Room } from "./protocol.js" */

/** @param {Room} room */
export function drawPeople(room) {
  const { members } = room.state;
  const here = members.filter(({ role, away }) => role !== "ai" && !away).length;
  const othersDrive = members.some(({ role, drives }) => drives && role !== "owner");
  const invite = `codriver room invite ${room.state.name} GUEST --web`;
  refill(
    byId("people-heading"),
    h("h2", {}, "People ", h("span", { class: "count" }, String(here))),
    othersDrive &&
      room.may("/revoke") &&
      button("Revoke all", () => room.say("/revoke all"), { class: "small quiet" }),
  );
  refill(
    byId("roster"),
    ...[...members].sort((a, b) => rank(a) - rank(b)).map((member) => person(room, member)),
    members.every(({ role }) => role !== "guest") &&
      room.may("/invite") &&
      h("li", { class: "hint" }, "To invite someone, run this on your own machine:", h("code", {}, invite)),
  );
}

/** @param {Room} room */
export function drawDrive(room) {
  const { drives, asking } = room.me;
  refill(
    byId("drive"),
    h("span", { class: drives ? "badge good" : "badge" }, drives ? "You have drive" : "Watching"),
    !drives &&
      room.may("/ask") &&
      button(asking ? "Asked for drive" : "Ask for drive", () => room.say("/ask"), {
        class: asking ? "small" : "small primary",
        "data-key": "ask",
      }),
  );
}

/**
 * Those who wait for an answer come first, so that a crowd does not hide them.
 * @param {Member} member
 */
function rank({ role, asking, drives }) {
  return role === "owner" ? 0 : role === "ai" ? 1 : asking || drives ? 2 : 3;
}

/**
 * @param {Room} room
 * @param {Member} member
 */
function person(room, { name, role, drives, asking, away }) {
  const notes = [name === room.me.name && "you", ["owner", "agent"].includes(role) && role, away && "away"];
  const kick = async () => {
    const question = `Remove ${name} from the room? They will need a new invite to come back.`;
    if (await confirmFirst(question, "Kick")) room.say(`/kick ${name}`);
  };
  return h(
    "li",
    { class: away && "away" },
    who(name),
    h("span", { class: "muted" }, notes.filter(Boolean).join(", ")),
    drives && h("span", { class: "badge good" }, "drive"),
    asking && h("span", { class: "badge warn" }, "asking"),
    h("span", { class: "gap" }),
    role !== "owner" &&
      role !== "ai" &&
      room.may("/kick") &&
      button("Kick", kick, {
        class: "small quiet",
        "aria-label": `Kick ${name}`,
        "data-key": `kick ${name}`,
      }),
    role !== "owner" &&
      room.may("/grant") &&
      button(drives ? "Revoke" : "Grant", () => room.say(`${drives ? "/revoke" : "/grant"} ${name}`), {
        class: asking ? "small primary toggle" : "small toggle",
        "aria-label": drives ? `Revoke drive from ${name}` : `Grant drive to ${name}`,
        "data-key": `drive ${name}`,
      }),
  );
}
