/** What the instructor's page asks of the lab. Each order is a line that `codriver lab say` takes too. */

import { api } from "../../room/web/static/connection.js";
import { confirmFirst } from "../../room/web/static/dialogs.js";
import { h } from "../../room/web/static/dom.js";
import { notify, wordsOf } from "../../room/web/static/notices.js";

/**
 * @param {string} path
 * @param {string | Blob} body
 */
async function post(path, body) {
  try {
    notify(await (await api(path, { method: "POST", body })).text());
    return true;
  } catch (error) {
    notify(wordsOf(error));
    return false;
  }
}

/** @param {string} line */
export function order(line) {
  return post("lab/say", line);
}

/** @param {File} file */
export function handOut(file) {
  return post(`lab/file?name=${encodeURIComponent(file.name)}`, file);
}

/** @param {string} who A student, or all. */
export async function reset(who) {
  const whose = who === "all" ? "every student's machine" : `${who}'s machine`;
  if (!(await confirmFirst(`Reset ${whose}? Its files go. Goals that are met stay met.`, "Reset"))) return;
  notify(`Resetting ${whose}…`);
  await order(`/reset ${who}`);
}

/** @param {string} format */
export async function download(format) {
  try {
    const href = URL.createObjectURL(await (await api(`lab/export?format=${format}`)).blob());
    h("a", { href, download: `results.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    notify(wordsOf(error));
  }
}
