// M1: hex names and geometry. A hex is {column, row}, counted from zero. Lengths are in hex
// sides, right and down from A1's centre, as in the rulebook's Layout.centre.

const ROOT_3 = Math.sqrt(3);
const AXIAL_STEPS = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];

export function hexName({ column, row }) {
  let letters = "";
  for (let rest = column + 1; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  }
  return `${letters}${row + 1}`;
}

/** The hex with that name, or null if the text is not a name. */
export function namedHex(name) {
  const match = /^([A-Z]{1,3})(\d{1,4})$/.exec(name.trim().toUpperCase());
  if (!match) return null;
  const column = [...match[1]].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { column: column - 1, row: Number(match[2]) - 1 };
}

/** Sides count clockwise. Side n runs from corner n to corner n + 1, and faces neighbour n. */
export class Grid {
  #lead;

  constructor(layout) {
    this.flatTop = layout.endsWith("q");
    this.#lead = layout.startsWith("even") ? 1 : 0;
    this.columnStep = this.flatTop ? 1.5 : ROOT_3;
    this.rowStep = this.flatTop ? ROOT_3 : 1.5;
    this.cornerOffsets = AXIAL_STEPS.map((_, corner) => {
      const angle = (Math.PI / 3) * (corner - (this.flatTop ? 0 : 0.5));
      return { x: Math.cos(angle), y: Math.sin(angle) };
    });
  }

  centre({ column, row }) {
    const shift = (((this.flatTop ? column : row) & 1) * (this.#lead ? -ROOT_3 : ROOT_3)) / 2;
    return {
      x: column * this.columnStep + (this.flatTop ? 0 : shift),
      y: row * this.rowStep + (this.flatTop ? shift : 0),
    };
  }

  corner(hex, corner, size = 1) {
    const { x, y } = this.centre(hex);
    const offset = this.cornerOffsets[corner % 6];
    return { x: x + offset.x * size, y: y + offset.y * size };
  }

  corners(hex, size = 1) {
    return AXIAL_STEPS.map((_, corner) => this.corner(hex, corner, size));
  }

  neighbour({ column, row }, side) {
    const [dq, dr] = AXIAL_STEPS[side % 6];
    if (this.flatTop) {
      return { column: column + dq, row: row + dr + this.#half(column + dq) - this.#half(column) };
    }
    return { column: column + dq + this.#half(row + dr) - this.#half(row), row: row + dr };
  }

  neighbours(hex) {
    return AXIAL_STEPS.map((_, side) => this.neighbour(hex, side));
  }

  /** The hex that covers a point. */
  hexAt({ x, y }) {
    const guess = { column: Math.round(x / this.columnStep), row: Math.round(y / this.rowStep) };
    const gap = (hex) => {
      const centre = this.centre(hex);
      return Math.hypot(centre.x - x, centre.y - y);
    };
    return this.neighbours(guess).reduce((best, hex) => (gap(hex) < gap(best) ? hex : best), guess);
  }

  /** Each hex whose centre may lie within `margin` of a box, from the top down. */
  hexesNear({ left, top, right, bottom }, margin) {
    const first = Math.floor((left - margin) / this.columnStep);
    const last = Math.ceil((right + margin) / this.columnStep);
    const lastRow = Math.ceil((bottom + margin) / this.rowStep);
    const hexes = [];
    for (let row = Math.floor((top - margin) / this.rowStep); row <= lastRow; row += 1) {
      for (const parity of [this.#lead, 1 - this.#lead]) {
        for (let column = first + ((first + parity) & 1); column <= last; column += 2) {
          hexes.push({ column, row });
        }
      }
    }
    return hexes;
  }

  #half(index) {
    return (index + this.#lead) >> 1;
  }
}

/** A number that stands for a hex in a Set or Map. It allows for hexes well off the map. */
export function hexKey({ column, row }) {
  return (row + 1024) * 4096 + column + 1024;
}
