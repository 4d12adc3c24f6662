/**
 * Who this tab is. The token comes in the link's fragment, which a browser never sends. It is kept in
 * storage, not in a cookie: storage tells ports apart, so a sandbox's page on another port cannot use it.
 */

export const ROOT = new URL("../../../", import.meta.url);

const TOKEN = `codriver token ${ROOT.pathname}`;
const KEY = "codriver key";

const linked = location.hash.slice(1);
history.replaceState(null, "", location.pathname + location.search);
addEventListener("hashchange", () => location.reload());

/** A tab keeps its own token. A new tab takes the last one that worked. */
const token = linked || recall("sessionStorage", TOKEN) || recall("localStorage", TOKEN) || "";
remember("sessionStorage", TOKEN, token);

/** The room ties a link to the first key that comes with it. */
const key = recall("localStorage", KEY) || crypto.getRandomValues(new Uint32Array(6)).join("-");
remember("localStorage", KEY, key);

export const credentials = { token, key };

export function keepForNewTabs() {
  remember("localStorage", TOKEN, token);
}

/** So that the next person at this computer does not walk in. */
export function forgetForNewTabs() {
  if (recall("localStorage", TOKEN) === token) remember("localStorage", TOKEN, "");
}

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} name
 */
export function recall(store, name) {
  try {
    return window[store].getItem(name);
  } catch {
    return null; // the browser is set to block site data
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} name
 * @param {string} value
 */
export function remember(store, name, value) {
  try {
    window[store].setItem(name, value);
  } catch {
    // With site data blocked, the page works until it is reloaded.
  }
}
