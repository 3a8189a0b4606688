// Picks the glyph that the map's theme has for a symbol.

import { THEME } from "../theme.js";
import { paintDrawing } from "./drawings.js";

/** @typedef {(context: CanvasRenderingContext2D, variant: number) => void} Glyph */

/** @type {Map<string, Glyph>} */
const made = new Map();

/**
 * A glyph for `Easel.stamp`, or null if the theme has nothing there.
 * @param {string} kind one of the theme's `drawings`
 * @param {Glyph | null} painted the glyph for a theme that has no drawings
 * @param {number} size how many hex sides a unit of the drawing is
 * @returns {Glyph | null}
 */
export function symbol(kind, painted, size = 1) {
  if (!THEME.drawings) return painted;
  const [variants, name] = [THEME.drawings[kind], `${THEME.id}/${kind}`];
  if (variants && !made.has(name)) {
    /** @type {Glyph} */
    const glyph = (context, variant) => {
      context.scale(size, size);
      paintDrawing(context, variants[variant % variants.length]);
    };
    made.set(name, Object.defineProperty(glyph, "name", { value: name }));
  }
  return made.get(name) ?? null;
}
