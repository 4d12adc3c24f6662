/** Builds elements. A string child is always text, never markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | boolean | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes A function listens for the event that its key names.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (typeof value === "string") element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

/**
 * Replaces an element's children. A control keeps the focus if its successor has the same `data-key`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  keepingFocus(parent, () => parent.replaceChildren(...present(children)));
}

/**
 * @param {Element} parent
 * @param {() => void} change
 */
function keepingFocus(parent, change) {
  const focused = document.activeElement;
  const key = focused && parent.contains(focused) && focused.getAttribute("data-key");
  change();
  const successor = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * Like `fill`, but a child that looks the same stays, with its listeners. So a click that has begun is not lost.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function refill(parent, ...children) {
  const fresh = present(children).map((child) => (typeof child === "string" ? new Text(child) : child));
  const old = [...parent.childNodes];
  if (old.length !== fresh.length) return fill(parent, ...fresh);
  keepingFocus(parent, () =>
    old.forEach((node, at) => node.isEqualNode(fresh[at]) || node.replaceWith(fresh[at])),
  );
}

/**
 * @param {string} label
 * @param {() => unknown} click
 * @param {Attributes} attributes
 */
export function button(label, click, attributes = {}) {
  return h("button", { type: "button", "data-key": label, click, ...attributes }, label);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** @param {Child[]} children */
function present(children) {
  return children.filter((child) => child instanceof Node || typeof child === "string").filter(Boolean);
}
