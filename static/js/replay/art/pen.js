// Drawing on the table, in inches.

export const TURN = Math.PI * 2;

/** The same numbers for the same text, so that a wood keeps its trees from one frame to the next. */
export function whim(text) {
  let state = [...text].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0), 16777619), 2166136261);
  return (least = 0, most = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return least + (state / 2 ** 32) * (most - least);
  };
}

export function bounds(shape) {
  if (shape.type === "rect") return shape;
  if (shape.type === "circle") {
    return { x: shape.x - shape.radius, y: shape.y - shape.radius, width: shape.radius * 2, height: shape.radius * 2 };
  }
  const [xs, ys] = [0, 1].map((axis) => shape.points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export function centre(shape) {
  const { x, y, width, height } = bounds(shape);
  return [x + width / 2, y + height / 2];
}

/** A rectangle or a circle may be given a margin. */
export function outline(shape, margin = 0) {
  if (shape.type === "circle") return disc(shape.x, shape.y, shape.radius + margin);
  if (shape.type === "polygon") return polygon(shape.points);
  const { x, y, width, height } = shape;
  return box(x - margin, y - margin, width + 2 * margin, height + 2 * margin, Math.max(margin, 0));
}

export function disc(x, y, radius) {
  const path = new Path2D();
  path.arc(x, y, Math.max(radius, 0), 0, TURN);
  return path;
}

export function box(x, y, width, height, corner = 0) {
  const path = new Path2D();
  path.roundRect(x, y, width, height, corner);
  return path;
}

export function line(...points) {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  return path;
}

export function polygon(points) {
  const path = line(...points);
  path.closePath();
  return path;
}

/** Corners round a point, each as far out as `reach(corner)` says. */
export function ring(x, y, corners, reach) {
  return Array.from({ length: corners }, (_, corner) => {
    const [angle, far] = [(corner / corners - 0.25) * TURN, reach(corner)];
    return [x + Math.cos(angle) * far, y + Math.sin(angle) * far];
  });
}

export function paint(pen, path, fill, stroke, width = 0.1, dashes = []) {
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(path);
  }
  if (stroke) {
    Object.assign(pen, { strokeStyle: stroke, lineWidth: width, lineCap: "round", lineJoin: "round" });
    pen.setLineDash(dashes);
    pen.stroke(path);
  }
}

/** The light comes from the north-west. */
export function shade(pen, path, height) {
  pen.save();
  pen.translate(height, height * 1.2);
  paint(pen, path, "rgb(20 22 12 / 32%)");
  pen.restore();
}

/** Browsers round small fonts, so text is set large and scaled down. */
export function write(pen, text, x, y, size, colour, halo) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 20, size / 20);
  Object.assign(pen, { font: "700 20px Inter, sans-serif", textAlign: "center", textBaseline: "middle" });
  if (halo) {
    Object.assign(pen, { strokeStyle: halo, lineWidth: 6, lineJoin: "round" });
    pen.setLineDash([]);
    pen.strokeText(text, 0, 1);
  }
  pen.fillStyle = colour;
  pen.fillText(text, 0, 1);
  pen.restore();
}

/** Spots in a shape, about `gap` apart and at least `inset` from its edge. */
export function scatter(shape, gap, inset, random) {
  const { x, y, width, height } = bounds(shape);
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round((side - 2 * inset) / gap)));
  const spots = Array.from({ length: across * down }, (_, at) => [
    x + inset + (((at % across) + random(0.15, 0.85)) * (width - 2 * inset)) / across,
    y + inset + ((Math.floor(at / across) + random(0.15, 0.85)) * (height - 2 * inset)) / down,
  ]);
  if (shape.type !== "circle") return spots;
  return spots.filter(([px, py]) => Math.hypot(px - shape.x, py - shape.y) <= shape.radius - inset);
}
