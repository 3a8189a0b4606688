// The map's typefaces.

const SERIF = 'Alegreya, Georgia, "Liberation Serif", serif';
const SANS = "Inter, system-ui, sans-serif";

export const serif = (size) => `700 ${size}px ${SERIF}`;
export const sans = (size) => `500 ${size}px ${SANS}`;

/** A canvas keeps whatever font it was drawn with, so wait for these first. */
export function fontsLoaded() {
  return Promise.allSettled([serif(16), sans(16)].map((font) => document.fonts.load(font)));
}
