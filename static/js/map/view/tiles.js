// A layer of canvas tiles. A row of them painted at once would stall a drag, so those just
// outside the view are painted ahead of need, one a frame.

import { Easel } from "../art/easel.js";
import { L } from "./leaflet.js";

const TILE = 256;
const waiting = [];

const Tiles = L.GridLayer.extend({
  options: { tileSize: TILE, updateWhenZooming: false, updateWhenIdle: false, updateInterval: 50 },

  _getTiledPixelBounds(centre) {
    this.inView = L.GridLayer.prototype._getTiledPixelBounds.call(this, centre);
    return L.bounds(this.inView.min.subtract([TILE, TILE]), this.inView.max.add([TILE, TILE]));
  },

  createTile(coords) {
    const canvas = document.createElement("canvas");
    const box = L.bounds(coords.multiplyBy(TILE), coords.add([1, 1]).multiplyBy(TILE));
    const paint = () => this.paintTile(canvas, coords);
    if (this.inView.overlaps(box)) {
      paint();
    } else {
      if (!waiting.length) requestAnimationFrame(paintNext);
      waiting.push({ canvas, paint, layer: this, box });
    }
    return canvas;
  },

  paintTile(canvas, { x, y, z }) {
    const scale = this._map.options.crs.scale(z);
    const [left, top] = [(x * TILE) / scale, (y * TILE) / scale];
    this.options.paint(new Easel(canvas, { left, top, width: TILE, height: TILE, scale }));
  },
});

/** Each is drawn by `options.paint(easel)`. */
export const tiles = (options) => new Tiles(options);

/** All that a leap has brought into view, or else the one that has waited longest. */
function paintNext() {
  const wanted = waiting.splice(0).filter(({ canvas }) => canvas.isConnected);
  const seen = wanted.filter(({ layer, box }) => layer.inView.overlaps(box));
  const due = seen.length ? seen : wanted.slice(0, 1);
  waiting.push(...wanted.filter((tile) => !due.includes(tile)));
  if (waiting.length) requestAnimationFrame(paintNext);
  for (const { paint } of due) paint();
}
