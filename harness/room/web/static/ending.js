/** The page that is left when a link does not work, or the visit is over. */

import { button, h } from "./dom.js";
import { forgetForNewTabs } from "./login.js";

/** @type {Record<string, string>} */
const HEADLINES = {
  missing: "You need an invite",
  unknown: "This link does not work",
  expired: "This link has expired",
  used: "This link is already used",
  withdrawn: "This link was withdrawn",
  replaced: "This link was replaced",
  kicked: "You were removed",
  closed: "The room has closed",
  quit: "You left the room",
};

// Loaded now, since a room that has closed serves nothing.
const icon = h("img", { src: new URL("icon.svg", import.meta.url).href, alt: "", width: "44", height: "44" });

/** @param {import("./protocol.js").Ending} ending */
export function showEnding({ reason, words }) {
  const headline = HEADLINES[reason] ?? "The room cannot let you in";
  const again = reason === "quit" ? "Join again" : !(reason in HEADLINES) && "Try again";
  const heading = h("h1", { tabindex: "-1" }, headline);
  if (reason in HEADLINES) forgetForNewTabs();
  document.title = headline;
  document.body.replaceChildren(
    h(
      "main",
      { class: "curtain" },
      icon,
      heading,
      h("p", { role: "alert" }, words),
      again && button(again, () => location.reload(), { class: "primary" }),
    ),
  );
  heading.focus();
}
