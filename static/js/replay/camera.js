// Which part of the table the canvas shows: buttons, dragging, pinching, and following the action.

const MOST_ZOOM = 5;
const TAP_PIXELS = 6;

export class Camera {
  zoom = 1;
  #fingers = new Map();
  #dragged = 0;

  constructor(canvas, table, { onMove, onPoint }) {
    Object.assign(this, { canvas, table, onMove, middle: [table.width / 2, table.height / 2] });
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#fingers.set(event.pointerId, [event.offsetX, event.offsetY]);
      this.#dragged = 0;
    });
    canvas.addEventListener("pointermove", (event) => {
      if (this.#fingers.has(event.pointerId)) this.#drag(event);
      else onPoint(this.#inches(event));
    });
    canvas.addEventListener("pointerup", (event) => this.#dragged < TAP_PIXELS && onPoint(this.#inches(event)));
    canvas.addEventListener("lostpointercapture", (event) => this.#fingers.delete(event.pointerId));
    canvas.addEventListener("dblclick", (event) => {
      this.middle = this.#inches(event);
      this.zoomBy(this.zoom > 1 ? 0 : 2.5);
    });
  }

  /** CSS pixels to the inch. */
  get scale() {
    return Math.min(this.canvas.clientWidth / this.table.width, this.canvas.clientHeight / this.table.height) * this.zoom;
  }

  /** The width and height in view, in inches. */
  get span() {
    return [this.canvas.clientWidth / this.scale, this.canvas.clientHeight / this.scale];
  }

  /** The top left of the view, in inches. It stays on the table as far as it can. */
  get corner() {
    return [this.table.width, this.table.height].map((side, axis) => {
      const slack = side - this.span[axis];
      return slack < 0 ? slack / 2 : Math.min(Math.max(this.middle[axis] - this.span[axis] / 2, 0), slack);
    });
  }

  zoomBy(factor) {
    this.zoom = Math.min(Math.max(this.zoom * factor, 1), MOST_ZOOM);
    this.canvas.classList.toggle("zoomed", this.zoom > 1);
    this.onMove();
  }

  /** It stays put while the spot is well in view, or while the viewer holds the table. */
  follow(spot) {
    const { corner, span } = this;
    const inView = spot.every((at, axis) => Math.abs(at - corner[axis] - span[axis] / 2) < span[axis] * 0.38);
    if (!inView && !this.#fingers.size) this.middle = spot;
  }

  #inches({ offsetX, offsetY }) {
    return [offsetX, offsetY].map((pixels, axis) => this.corner[axis] + pixels / this.scale);
  }

  #drag({ pointerId, offsetX, offsetY }) {
    const [before, now] = [this.#fingers.get(pointerId), [offsetX, offsetY]];
    const other = [...this.#fingers].find(([id]) => id !== pointerId)?.[1];
    const gap = (one, two) => Math.hypot(one[0] - two[0], one[1] - two[1]);
    this.#fingers.set(pointerId, now);
    this.#dragged += gap(before, now);
    this.middle = this.corner.map((at, axis) => at + this.span[axis] / 2 - (now[axis] - before[axis]) / this.scale / this.#fingers.size);
    this.zoomBy(other ? gap(now, other) / Math.max(gap(before, other), 1) : 1);
  }
}
