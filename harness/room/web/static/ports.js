/** The sandbox's ports. Each published one opens in a new tab, on an origin of its own. */

import { api } from "./connection.js";
import { button, h } from "./dom.js";
import { notify, wordsOf } from "./notices.js";

/** @import { Room } from "./protocol.js" */

const INSIDE = ["localhost", "127.0.0.1", "0.0.0.0", "[::1]", "[::]"];

/** @param {Room} room */
export function portList(room) {
  const rows = room.state.ports.map(({ port, host_port }) => {
    const [label, act] = host_port
      ? ["Open", () => openPort(port)]
      : ["Publish", () => room.say(`/publish ${port}`)];
    return h(
      "li",
      {},
      h("code", {}, String(port)),
      h("span", { class: "muted gap" }, host_port ? "published" : "listening, not published"),
      (Boolean(host_port) || room.may("/publish")) &&
        button(label, act, {
          class: host_port ? "primary" : "",
          "aria-label": `${label} port ${port}`,
          "data-key": `${port}`,
        }),
    );
  });
  return rows.length
    ? h("ul", { class: "list" }, ...rows)
    : h("p", { class: "muted" }, "No port is published.");
}

/**
 * In the terminal, localhost means the sandbox.
 * @param {string} link
 */
export function openLink(link) {
  const url = new URL(link);
  if (INSIDE.includes(url.hostname)) openPort(Number(url.port || 80), url.pathname + url.search);
  else open(url, "_blank", "noreferrer");
}

/** @param {number} port */
async function openPort(port, path = "/") {
  try {
    const response = await api(`api/ports/${port}?${new URLSearchParams({ path })}`, { method: "POST" });
    open(await response.text(), "_blank", "noreferrer");
  } catch (error) {
    notify(wordsOf(error));
  }
}
