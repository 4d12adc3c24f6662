/** The chat's messages. */

import { h } from "./dom.js";

/** @import { Line } from "./protocol.js" */

const KEPT = 1000;
const RUN_SECONDS = 120;
const CLOCK = new Intl.DateTimeFormat([], { hour: "2-digit", minute: "2-digit" });
const SPOKEN = ["said", "task", "good", "bad"];

export class Log {
  #element;
  /** @type {Line | null} */
  #last = null;
  #atEnd = true;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    let height = 0;
    element.addEventListener("scroll", () => {
      // A change of height scrolls it too, and is not the reader's doing.
      if (height !== element.clientHeight) return;
      this.#atEnd = element.scrollHeight - element.scrollTop - height < 40;
    });
    new ResizeObserver(() => {
      height = element.clientHeight;
      if (this.#atEnd) this.toEnd();
    }).observe(element);
  }

  clear() {
    this.#element.replaceChildren();
    this.#last = null;
  }

  /**
   * Hides one line, for as long as it is shown elsewhere.
   * @param {number | undefined} number
   */
  leaveOut(number) {
    this.#element.querySelector(".line[hidden]")?.removeAttribute("hidden");
    this.#element.querySelector(`[data-number="${number}"]`)?.setAttribute("hidden", "");
    if (this.#atEnd) this.toEnd();
  }

  toEnd() {
    this.#atEnd = true;
    this.#element.scrollTop = this.#element.scrollHeight;
  }

  /** @param {Line[]} lines */
  add(lines) {
    for (const line of lines) {
      this.#element.append(draw(line, this.#last));
      this.#last = line;
    }
    while (this.#element.childElementCount > KEPT) this.#element.firstElementChild?.remove();
    if (this.#atEnd) this.toEnd();
  }
}

/** @param {Line} line */
export function isSpoken(line) {
  return SPOKEN.includes(line.kind);
}

/**
 * @param {Line} line
 * @param {Line | null} last
 */
function draw(line, last) {
  const attributes = { class: `line ${line.kind}`, "data-number": String(line.number) };
  if (line.kind === "command") return h("div", attributes, who(line.who), " ran ", h("code", {}, line.text));
  if (!isSpoken(line)) return h("div", attributes, who(line.who), " ", h("bdi", {}, line.text));
  const goesOn =
    line.kind === "said" &&
    last?.kind === "said" &&
    last.who === line.who &&
    last.to === line.to &&
    line.time - last.time < RUN_SECONDS;
  const head = h(
    "div",
    { class: goesOn ? "unseen" : "head" },
    who(line.who),
    line.kind === "task" && h("span", { class: "badge accent" }, "to the AI"),
    line.to && h("span", { class: "badge" }, "private"),
    h("time", {}, CLOCK.format(line.time * 1000)),
  );
  return h("div", attributes, head, h("div", { class: "words", dir: "auto" }, ...linked(line.text)));
}

/**
 * A name, in the colour that it has everywhere.
 * @param {string} name
 */
export function who(name) {
  const element = h("bdi", { class: "who" }, name === "ai" ? "AI" : name);
  const hue = [...name].reduce((sum, letter) => (sum * 47 + (letter.codePointAt(0) ?? 0) * 29) % 360, 0);
  element.style.setProperty("--hue", String(hue));
  return element;
}

/**
 * A link shows its whole address, so it cannot pass for another.
 * @param {string} text
 */
function linked(text) {
  return text
    .split(/(\bhttps?:\/\/[!#-&(-;=?-_a-z~]*[\w/=#-])/)
    .map((part, index) =>
      index % 2 ? h("a", { href: part, target: "_blank", rel: "noreferrer" }, part) : part,
    );
}
