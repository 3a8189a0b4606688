// Drawing with the keyboard: a cursor that the arrows move.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { "+": 2, "=": 2, "-": -2 };
const clamp = (value, count) => Math.max(0, Math.min(count - 1, value));

/** Returns a function that puts the cursor on a hex. */
export function followKeyboard(element, { view, tools, draft, say }) {
  let cursor = { column: 0, row: 0 };

  const moveTo = ({ column, row }) => {
    const { rows } = draft.now.map;
    cursor = { column: clamp(column, rows[0].length), row: clamp(row, rows.length) };
    view.ring("cursor", tools.footprint(cursor));
    view.atlas.reveal(cursor);
    say(tools.describe(cursor));
  };

  const use = () => {
    const before = draft.now;
    tools.use(cursor);
    draft.settle();
    if (draft.now !== before) say(tools.describe(cursor));
  };

  element.addEventListener("focus", () => {
    if (!element.classList.contains("pointed-at")) moveTo(cursor);
  });

  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) {
      const [right, down] = ARROWS[event.key];
      moveTo({ column: cursor.column + right, row: cursor.row + down });
      if (event.shiftKey && tools.drags) use();
    } else if (event.key === " " || event.key === "Enter") {
      moveTo(cursor);
      use();
    } else if (event.key in ZOOMS) {
      view.atlas.map.zoomIn(ZOOMS[event.key]);
    } else {
      return;
    }
    event.preventDefault();
  });

  document.addEventListener("keydown", (event) => {
    const typing = event.target.closest("dialog, textarea, input[type=text], input[type=number]");
    const key = event.key?.toLowerCase();
    if (typing || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    draft[key === "y" || event.shiftKey ? "redo" : "undo"]();
  });

  return moveTo;
}
