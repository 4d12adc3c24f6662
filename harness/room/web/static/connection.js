/** The WebSocket to the room. It comes back by itself, until the room says that it is over. */

import { credentials, keepForNewTabs, ROOT } from "./login.js";

/** @import { Ending, Message } from "./protocol.js" */

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} message
 * @property {(online: boolean) => void} status
 * @property {(ending: Ending) => void} end
 * @property {(bytes: Uint8Array, drawn: () => void) => void} [output]
 */

const ACK_BYTES = 16 * 1024;
const QUIET_MS = 15_000;
const ANSWER_MS = 8_000;
const RETRY_MS = [200, 1000, 2000, 3000, 5000];

/** Names this tab's place in the room, for as long as its socket lasts. */
let session = "";

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #path;
  #hello;
  #listener;
  #online = false;
  #over = false;
  #failures = 0;
  #timer = 0;

  /**
   * @param {string} path
   * @param {() => object} hello More fields for the first message.
   * @param {Listener} listener
   */
  constructor(path, hello, listener) {
    this.#path = path;
    this.#hello = hello;
    this.#listener = listener;
    addEventListener("online", () => this.#probe());
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe());
    this.#connect();
  }

  /**
   * Nothing is queued: keys that arrived late would meet another screen.
   * @param {object} message
   */
  send(message) {
    if (this.#online) this.#socket?.send(JSON.stringify(message));
    return this.#online;
  }

  #connect() {
    const socket = new WebSocket(new URL(this.#path, ROOT).href.replace(/^http/, "ws"));
    const acknowledge = acknowledger(socket);
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "hello", ...credentials, resumes: session, ...this.#hello() }));
    socket.onclose = () => this.#lost();
    socket.onmessage = ({ data }) => {
      this.#after(QUIET_MS, () => this.#probe());
      if (typeof data === "string") {
        acknowledge(data.length);
        this.#receive(JSON.parse(data));
      } else {
        this.#listener.output?.(new Uint8Array(data), () => acknowledge(data.byteLength));
      }
    };
    this.#after(QUIET_MS, () => this.#lost());
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.end?.reason === "dropped") return this.#lost();
    if (message.end) {
      this.#over = true;
      this.#hangUp();
      return this.#listener.end(message.end);
    }
    if (!this.#online && !message.waiting) {
      this.#online = true;
      this.#failures = 0;
      keepForNewTabs();
      this.#listener.status(true);
    }
    session = message.welcome?.session ?? session;
    this.#listener.message(message);
  }

  /** After a sleep, a socket can look open and lead nowhere. */
  #probe() {
    if (this.#over) return;
    if (!this.#socket) return this.#connect();
    this.send({ type: "ping" });
    this.#after(ANSWER_MS, () => this.#lost());
  }

  #lost() {
    this.#hangUp();
    this.#listener.status(false);
    const pause = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#after(pause * (1 + Math.random() / 2), () => this.#connect());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#online = false;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} act
   */
  #after(milliseconds, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}

/**
 * The server stops sending while too much is unacknowledged. Its JSON is ASCII, so characters are bytes.
 * @param {WebSocket} socket
 */
function acknowledger(socket) {
  let owed = 0;
  return (/** @type {number} */ bytes) => {
    owed += bytes;
    if (owed < ACK_BYTES || socket.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify({ type: "ack", bytes: owed }));
    owed = 0;
  };
}

/**
 * @param {string} path
 * @param {RequestInit} init
 * @throws {Error} with words for the person.
 */
export async function api(path, init = {}) {
  const headers = { "Codriver-Session": session };
  const response = await fetch(new URL(path, ROOT), { ...init, headers }).catch(() => {
    throw new Error("The room did not answer. Try again.");
  });
  if (response.ok) return response;
  const ours = response.headers.get("Content-Type")?.startsWith("text/plain");
  throw new Error(ours ? await response.text() : `The server answered with status ${response.status}.`);
}
