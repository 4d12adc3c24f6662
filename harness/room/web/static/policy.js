/**
 * xterm.js writes <style> elements and style attributes, which a strict content policy refuses.
 * It takes a document to make its elements, so this one sets the same styles through the CSS object model.
 */

export const strictDocument = new Proxy(document, {
  get(target, name) {
    if (name === "createElement") return createElement;
    const value = Reflect.get(target, name);
    return typeof value === "function" ? value.bind(target) : value;
  },
});

/** @param {string} tag */
function createElement(tag) {
  if (tag === "style") return styleSheet();
  const element = document.createElement(tag);
  if (tag === "span") element.setAttribute = setAttribute;
  return element;
}

function styleSheet() {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return Object.defineProperty(document.createElement("template"), "textContent", {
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
