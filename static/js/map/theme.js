// The map's theme, as campaign/core/drawings/themes/ declares it and the page lists it.

/** @typedef {import("./pack-art.js").Drawing} Drawing */

/**
 * campaign/core/drawings/themes/theme.py explains each part.
 * @typedef {object} Theme
 * @property {string} id
 * @property {"serif" | "sans"} face
 * @property {string} ink
 * @property {string} paper
 * @property {string} margin
 * @property {[colour: string, ripple: string | null][]} shallows
 * @property {{surf: string, coast: string, beach: string}} shore
 * @property {{casing: string, surface: string, far: string, glow: string | null}} road
 * @property {[land: string, water: string]} grid
 * @property {Record<string, [colour: string, halo: string | null]>} hexNames
 * @property {[light: string, dark: string] | null} mottle
 * @property {Record<string, {colour: string, farColour: string, outline: string | null}>} terrains
 * @property {Record<string, Drawing[]> | null} drawings
 * @property {"ruled" | "brackets"} frame
 * @property {boolean} savesInk
 */

/** @type {Theme[]} */
const listed = JSON.parse(document.getElementById("map-themes")?.textContent ?? "[]");

/** The theme in use: the first that the page lists, until `useTheme` picks another. */
export const THEME = { ...listed[0] };

/**
 * Sets the theme of the maps that are drawn from now on, for a page that offers several.
 * @param {string} id
 */
export function useTheme(id) {
  Object.assign(
    THEME,
    listed.find((theme) => theme.id === id),
  );
  const root = document.documentElement;
  root.dataset.mapTheme = THEME.id;
  root.style.setProperty("--map-ground", THEME.terrains.clear.colour);
  root.style.setProperty("--map-margin", THEME.margin);
}

if (listed.length) useTheme(THEME.id);
