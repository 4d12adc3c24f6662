/** Passing words for this person alone. */

import { h } from "./dom.js";

const notice = h("div", { class: "notice", role: "status" });
document.body.append(notice);
let timer = 0;

/** @param {string} words */
export function notify(words) {
  // All that is outside an open dialog is inert, and drawn beneath it.
  const parent = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (notice.parentNode !== parent) parent.append(notice);
  notice.textContent = words;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.textContent = ""), 3000 + 50 * words.length);
}

/** @param {unknown} error */
export function wordsOf(error) {
  return error instanceof Error ? error.message : String(error);
}
