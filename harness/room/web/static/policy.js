/**
 * xterm.js writes <style> elements and style attributes, which a strict content policy refuses. Here the same
 * styles are set through the CSS object model. Its option `documentOverride` does not reach all of them.
 */

export function keepXtermWithinPolicy() {
  const create = document.createElement.bind(document);
  document.createElement = (/** @type {string} */ tag) => {
    if (tag === "style") return standForSheet(create("template"));
    return tag === "span" ? Object.assign(create(tag), { setAttribute }) : create(tag);
  };
}

/** @param {HTMLElement} element */
function standForSheet(element) {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return Object.defineProperty(element, "textContent", {
    set(rules) {
      sheet.replaceSync(rules);
    },
  });
}

/**
 * @this {HTMLElement}
 * @param {string} name
 * @param {string} value
 */
function setAttribute(name, value) {
  if (name === "style") this.style.cssText = value;
  else Element.prototype.setAttribute.call(this, name, value);
}
