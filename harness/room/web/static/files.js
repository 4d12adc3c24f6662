/** Files into the sandbox, and out of it. */

import { api } from "./connection.js";
import { openDialog } from "./dialogs.js";
import { button, h } from "./dom.js";
import { notify, wordsOf } from "./notices.js";

export function openFiles() {
  const results = h("div", { role: "status", class: "results" });

  /**
   * @param {string} doing
   * @param {Promise<string>} work
   */
  async function follow(doing, work) {
    const line = results.appendChild(h("p", { class: "muted" }, doing));
    [line.textContent, line.className] = await work.then(
      (words) => [words, "good"],
      (error) => [wordsOf(error), "bad"],
    );
  }

  const picker = h("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", async () => {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    for (const file of files) await follow(`Uploading ${file.name}…`, upload(file));
  });
  const path = h("input", {
    required: true,
    "aria-label": "File to download",
    placeholder: "report.txt",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    follow(`Fetching ${path.value}…`, download(path.value.trim()));
  };
  openDialog(
    "Files",
    h("h3", {}, "Upload"),
    h(
      "p",
      { class: "muted" },
      "Files go to the folder that the shell is in. You can also drop them on the page.",
    ),
    h(
      "div",
      {},
      picker,
      button("Choose files", () => picker.click()),
    ),
    h("h3", {}, "Download"),
    h("p", { class: "muted" }, "Give a whole path, or one that starts at the shell's folder."),
    h("form", { class: "row", submit }, path, h("button", {}, "Download")),
    results,
  );
}

export function acceptDrops() {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length) event.preventDefault();
    for (const file of files) {
      notify(`Uploading ${file.name}…`);
      notify(await upload(file).catch(wordsOf));
    }
  });
}

/** @param {File} file */
async function upload(file) {
  const path = `api/upload?${new URLSearchParams({ name: file.name, size: String(file.size) })}`;
  // A browser shows no answer that comes while it is still sending, so the question goes first.
  await api(path);
  return (await api(path, { method: "POST", body: file })).text();
}

/** @param {string} path */
async function download(path) {
  const content = await (await api(`api/download?${new URLSearchParams({ path })}`)).blob();
  const name = path.slice(path.lastIndexOf("/") + 1);
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Downloaded ${name}.`;
}
