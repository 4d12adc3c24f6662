/** On a narrow window the room shows one part at a time. */

import { button, byId, h } from "./dom.js";

/** @type {Map<string, {tab: HTMLElement, mark: HTMLElement}>} */
const tabs = new Map();

/**
 * @param {string} id Of the part that it shows.
 * @param {string} label
 */
export function addTab(id, label) {
  const tab = button(label, () => showTab(id), { role: "tab", "aria-controls": id });
  const mark = tab.appendChild(h("span", { class: "mark" }));
  tab.addEventListener("keydown", ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const ids = [...tabs.keys()];
    const next = ids[(ids.indexOf(id) + step + ids.length) % ids.length];
    showTab(next);
    tabs.get(next)?.tab.focus();
  });
  tabs.set(id, { tab, mark });
  byId("tabs").append(tab);
  showTab(byId("room").dataset.tab ?? id);
}

/** @param {string} shown */
export function showTab(shown) {
  byId("room").dataset.tab = shown;
  for (const [id, { tab }] of tabs) {
    tab.setAttribute("aria-selected", String(id === shown));
    tab.tabIndex = id === shown ? 0 : -1;
  }
  tabs.get(shown)?.mark.replaceChildren();
}

/**
 * Counts news on a tab that is not shown.
 * @param {string} id
 * @param {number} more
 */
export function markTab(id, more) {
  const mark = tabs.get(id)?.mark;
  if (!mark || !more || byId("room").dataset.tab === id) return;
  mark.textContent = String(Math.min(99, Number(mark.textContent) + more));
}
