/** Modal dialogs. The browser keeps the focus inside, closes them on Esc, and hands the focus back. */

import { button, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function openDialog(title, ...children) {
  const close = button("×", () => dialog.close(), { class: "quiet close", "aria-label": "Close" });
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("header", {}, h("h2", {}, title), close),
    h("div", { class: "body" }, ...children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} question
 * @param {string} verb
 * @returns {Promise<boolean>}
 */
export function confirmFirst(question, verb) {
  const dialog = openDialog(
    verb,
    h("p", {}, question),
    h(
      "div",
      { class: "row end" },
      button("Cancel", () => dialog.close(), { autofocus: true }),
      button(verb, () => dialog.close("yes"), { class: "danger" }),
    ),
  );
  return new Promise((answer) =>
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes")),
  );
}
