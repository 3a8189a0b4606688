// Strokes by mouse, pen and finger.

import { hexKey } from "../map/grid.js";
import { letterAt } from "./edits.js";

// In hex sides. A fast stroke is followed in steps this short, so that it skips no hex.
const STEP = 0.4;
const TAP_SLACK = 10;

export function followPointer(element, { view, tools, draft, say }) {
  const down = new Set();
  let stroke = null;

  const hover = (hex) => {
    const onMap = letterAt(draft.now.map, hex);
    view.ring("cursor", onMap ? tools.footprint(hex) : []);
    if (onMap && !stroke) say(tools.describe(hex));
  };

  const drawTo = (point) => {
    const { from } = stroke;
    const steps = Math.ceil(Math.hypot(point.x - from.x, point.y - from.y) / STEP) || 1;
    for (let step = 1; step <= steps; step += 1) {
      const along = (axis) => from[axis] + ((point[axis] - from[axis]) * step) / steps;
      const hex = view.grid.hexAt({ x: along("x"), y: along("y") });
      if (hexKey(hex) !== stroke.last) tools.use(hex);
      stroke.last = hexKey(hex);
    }
    stroke.from = point;
  };

  const dragPicture = ({ x, y }) => {
    const { picture, from } = stroke;
    const [left, top] = [picture.left + x - from.x, picture.top + y - from.y];
    draft.sketch({ picture: { ...picture, left, top } });
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) down.clear();
    down.add(event.pointerId);
    if (down.size > 1) {
      // The first finger was the start of a pinch, and not of a stroke.
      stroke = null;
      draft.abandon();
    } else if (event.button > 0 || tools.chosen !== "pan") {
      const from = view.pointAt(event);
      stroke = { from, start: event, previous: event, picture: draft.now.picture };
      element.setPointerCapture(event.pointerId);
      if (event.button === 0 && tools.drags) drawTo(from);
    }
  });

  element.addEventListener("pointermove", (event) => {
    const point = view.pointAt(event);
    if (event.pointerType !== "touch") hover(view.grid.hexAt(point));
    if (!stroke) return;
    const { start, previous } = stroke;
    if (start.button > 0) {
      const offset = [previous.clientX - event.clientX, previous.clientY - event.clientY];
      view.atlas.map.panBy(offset, { animate: false });
    } else if (tools.drags) {
      drawTo(point);
    } else if (tools.chosen === "picture" && stroke.picture) {
      dragPicture(point);
    }
    stroke.previous = event;
  });

  // A tap acts on its click: a dialog opened any sooner would get that click itself.
  let tapped = null;
  element.addEventListener("pointerup", (event) => {
    down.delete(event.pointerId);
    const start = stroke?.start;
    const moved = start && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    const isTap = start?.button === 0 && !tools.drags && moved < TAP_SLACK;
    tapped = isTap ? view.grid.hexAt(stroke.from) : null;
    stroke = null;
    draft.settle();
  });
  element.addEventListener("click", () => {
    if (tapped) tools.use(tapped);
    tapped = null;
    draft.settle();
  });
  element.addEventListener("pointercancel", (event) => {
    down.delete(event.pointerId);
    stroke = null;
    draft.abandon();
  });
  element.addEventListener("pointerleave", () => view.ring("cursor", []));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
