// Leaflet as a module, and the map's points in its terms.

import "../../../vendor/leaflet/leaflet.js";

export const { L } = window;

export const toLatLng = ({ x, y }) => L.latLng(y, x);
export const fromLatLng = ({ lat, lng }) => ({ x: lng, y: lat });
export const toBounds = ({ left, top, right, bottom }) =>
  L.latLngBounds([top, left], [bottom, right]);

/** A marker that only shows `element`, centred on a point. Taps go through it to the hex. */
export function pin(element, point, { zIndexOffset = 0 } = {}) {
  const icon = L.divIcon({ html: element, className: "pin", iconSize: [0, 0] });
  return L.marker(toLatLng(point), { icon, zIndexOffset, interactive: false, keyboard: false });
}
