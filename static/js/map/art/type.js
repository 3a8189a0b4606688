// The map's typefaces.

import { THEME } from "../theme.js";

const SERIF = 'Alegreya, Georgia, "Liberation Serif", serif';
const SANS = "Inter, system-ui, sans-serif";

export const serif = (size) => `700 ${size}px ${SERIF}`;
export const sans = (size) => `500 ${size}px ${SANS}`;
/** The theme's face for names. Inter is much the larger of the two at one size. */
export const lettering = (size) => (THEME.face === "serif" ? serif(size) : `600 ${Math.round(size * 0.88)}px ${SANS}`);

/** A canvas keeps whatever font it was drawn with, so wait for these first. */
export function fontsLoaded() {
  return Promise.allSettled([serif(16), sans(16)].map((font) => document.fonts.load(font)));
}
