/** The terminal's colours. The backgrounds are those of --surface in base.css. */

const NAMES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

/**
 * @param {string} normal
 * @param {string} bright
 */
function sixteen(normal, bright) {
  return Object.fromEntries(
    NAMES.flatMap((name, index) => [
      [name, normal.split(" ")[index]],
      [`bright${name[0].toUpperCase()}${name.slice(1)}`, bright.split(" ")[index]],
    ]),
  );
}

export const DARK = {
  background: "#12151b",
  foreground: "#dfe3ea",
  cursor: "#8aa9ff",
  cursorAccent: "#12151b",
  selectionBackground: "#8aa9ff55",
  ...sixteen(
    "#2a2f3a #f2777a #7ccf8b #e8c170 #7ea6ff #cd9cf2 #62cad6 #c5cad3",
    "#7c8596 #ff9496 #9be3a7 #f5d58f #a1beff #dfb8fa #8adfe8 #ffffff",
  ),
};

export const LIGHT = {
  background: "#ffffff",
  foreground: "#1d2330",
  cursor: "#2f5bd9",
  cursorAccent: "#ffffff",
  selectionBackground: "#2f5bd933",
  ...sixteen(
    "#1d2330 #c22f36 #1b7a3a #8f6200 #2456cf #8b3fc4 #0d7482 #d3d7de",
    "#667085 #d6383f #17823b #996a00 #2f64e6 #9a4ad6 #0c7d8c #f1f3f6",
  ),
};
