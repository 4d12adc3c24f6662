/** Draws a brief from the tree that harness/lab/briefs.py makes of it. No text is ever parsed as HTML. */

import { h } from "../../room/web/static/dom.js";

/** @typedef {string | {tag: keyof HTMLElementTagNameMap, href?: string, children: Part[]}} Part */

/**
 * @param {Part[]} parts
 * @returns {(Node | string)[]}
 */
export function markdown(parts) {
  return parts.map((part) => {
    if (typeof part === "string") return part;
    const link = part.href ? { href: part.href, target: "_blank", rel: "noopener noreferrer" } : {};
    return h(part.tag, link, ...markdown(part.children));
  });
}
