// Works out colours as ThemeColors.java does. Each is "#rrggbb".

const BLACK = "#14171c";
const WHITE = "#ffffff";
const EFFECT = "#f0e442";

const partsOf = (color) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
const hex = (byte) => byte.toString(16).padStart(2, "0");

/** Returns a colour between two, where a weight of 256 gives the second. */
function mix(from, to, weight) {
  const target = partsOf(to);
  return "#" + partsOf(from).map((part, i) => hex((part * (256 - weight) + target[i] * weight) >> 8)).join("");
}

function faded(color, opacity) {
  return color + hex(Math.floor(255 * opacity));
}

function brightness(color) {
  const [red, green, blue] = partsOf(color);
  return (77 * red + 150 * green + 29 * blue) >> 8;
}

function textOn(background) {
  return brightness(background) > 135 ? BLACK : WHITE;
}

function fillOf(look, colors) {
  return look.color || colors[look.type];
}

/** Returns a darker shade, or a lighter one if a darker one would not show on a dark background. */
function outlineOf(fill, colors) {
  return brightness(colors.paper) > 135 || brightness(fill) > 125 ? mix(fill, BLACK, 115) : mix(fill, WHITE, 70);
}
