// A seat's colour and shape. map-seats.css defines them; the canvas reads them from there.

const LOOKS = 24;
const looks = new Map();

export function seatClass(number) {
  return `seat-${number % LOOKS}`;
}

/** {colour, ink, shape}: the shape is a Path2D one unit across, about the origin. */
export function seatLook(number) {
  const className = seatClass(number);
  if (!looks.has(className)) looks.set(className, readLook(className));
  return looks.get(className);
}

function readLook(className) {
  const probe = Object.assign(document.createElement("span"), { className, hidden: true });
  document.body.append(probe);
  const style = getComputedStyle(probe);
  const [colour, ink, outline] = ["colour", "ink", "shape"].map((part) =>
    style.getPropertyValue(`--seat-${part}`).trim(),
  );
  probe.remove();
  return { colour, ink, shape: readShape(outline) };
}

function readShape(outline) {
  const shares = outline.match(/[\d.]+/g).map((percent) => percent / 100);
  const shape = new Path2D();
  if (outline.startsWith("circle")) {
    shape.arc(0, 0, shares[0], 0, 2 * Math.PI);
    return shape;
  }
  for (let index = 0; index < shares.length; index += 2) {
    shape.lineTo(shares[index] - 0.5, shares[index + 1] - 0.5);
  }
  shape.closePath();
  return shape;
}
