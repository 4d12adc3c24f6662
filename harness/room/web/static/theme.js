/** Light or dark: as the system has it, unless this browser chose. */

import { recall, remember } from "./login.js";

const system = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;
root.dataset.theme = recall("localStorage", "codriver theme") || "auto";
system.addEventListener("change", () => dispatchEvent(new Event("themechange")));

export function chosenTheme() {
  return root.dataset.theme;
}

export function isDark() {
  return chosenTheme() === "auto" ? system.matches : chosenTheme() === "dark";
}

/** @param {string} theme auto, light or dark */
export function chooseTheme(theme) {
  root.dataset.theme = theme;
  remember("localStorage", "codriver theme", theme);
  dispatchEvent(new Event("themechange"));
}
