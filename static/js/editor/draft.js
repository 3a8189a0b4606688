// The work in hand, {map, picture}, with its undo and redo.
// A picture is its `file` and its box.

const MOST_UNDONE = 200;

export class Draft extends EventTarget {
  #past = [];
  #future = [];
  #settled;

  constructor(saved) {
    super();
    this.saved = this.now = this.#settled = saved;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  get isUnsaved() {
    return this.now.map !== this.saved.map || this.now.picture !== this.saved.picture;
  }

  /** Part of a stroke: it shows, and joins the step that `settle` ends. */
  sketch(changes) {
    if (Object.entries(changes).every(([part, value]) => this.now[part] === value)) return;
    this.now = { ...this.now, ...changes };
    this.dispatchEvent(new Event("sketch"));
  }

  settle() {
    if (this.now === this.#settled) return;
    this.#past = [...this.#past.slice(1 - MOST_UNDONE), this.#settled];
    this.#future = [];
    this.#become(this.now);
  }

  /** Drops what has been sketched. */
  abandon() {
    if (this.now !== this.#settled) this.#become(this.#settled);
  }

  change(changes) {
    this.sketch(changes);
    this.settle();
  }

  undo() {
    if (!this.canUndo) return;
    this.#future.push(this.#settled);
    this.#become(this.#past.pop());
  }

  redo() {
    if (!this.canRedo) return;
    this.#past.push(this.#settled);
    this.#become(this.#future.pop());
  }

  markSaved(parts) {
    this.saved = { ...this.saved, ...parts };
    this.dispatchEvent(new Event("change"));
  }

  #become(state) {
    this.now = this.#settled = state;
    this.dispatchEvent(new Event("change"));
  }
}
