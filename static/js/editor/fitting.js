// Choosing a picture, and fitting it to the grid.

import { Board } from "../map/board.js";

const BOX = ["left", "top", "width", "height"];

export class Fitting {
  #form;
  #draft;
  #images = new Map();
  #shown = {};

  constructor(form, { draft, tools, complain, redraw }) {
    this.#form = form;
    this.#draft = draft;
    const { file, cover, proportion, discard, opacity } = form.elements;
    file.addEventListener("change", async () => {
      const [chosen] = file.files;
      if (!chosen) return;
      const problem = await this.#take(chosen, Number(file.dataset.mostBytes));
      file.value = "";
      complain(problem);
      if (!problem) tools.choose("picture");
    });
    for (const side of BOX) {
      form.elements[side].addEventListener("change", ({ target }) => {
        if (target.reportValidity()) this.#refit({ [side]: target.valueAsNumber });
      });
    }
    cover.addEventListener("click", () => this.#refit(this.#boardBox()));
    proportion.addEventListener("click", () => {
      const { image, width } = this.backdrop;
      this.#refit({ height: (width * image.height) / image.width });
    });
    discard.addEventListener("click", () => draft.change({ picture: null }));
    opacity.addEventListener("input", redraw);
    form.addEventListener("submit", (event) => event.preventDefault());
  }

  /** As the view takes it. It is the same object until something about it changes. */
  get backdrop() {
    const { picture } = this.#draft.now;
    const image = picture && this.#images.get(picture.file);
    const opacity = this.#form.elements.opacity.valueAsNumber / 100;
    if (picture !== this.#shown.picture || opacity !== this.#shown.backdrop?.opacity) {
      this.#shown = { picture, backdrop: image ? { ...picture, image, opacity } : null };
    }
    return this.#shown.backdrop;
  }

  /** Decodes a picture's file, so that it can be drawn. False if it is not a picture. */
  async learn(file) {
    const image = await createImageBitmap(file).catch(() => null);
    if (image) this.#images.set(file, image);
    return Boolean(image);
  }

  refresh() {
    const { picture } = this.#draft.now;
    this.#form.querySelector("[data-fit]").hidden = !picture;
    for (const side of picture ? BOX : []) {
      this.#form.elements[side].value = Number(picture[side].toFixed(2));
    }
  }

  /** Returns what is wrong with the file, if anything. */
  async #take(file, mostBytes) {
    if (file.size > mostBytes) return `A picture may be at most ${mostBytes / 2 ** 20} MB.`;
    // A copy, since the file itself may be moved before the draft is saved.
    const copy = new Blob([await file.arrayBuffer()], { type: file.type });
    if (!(await this.learn(copy))) return `${file.name} is not a PNG, JPEG, WebP or GIF picture.`;
    this.#draft.change({ picture: { file: copy, ...this.#boardBox() } });
    return "";
  }

  #refit(sides) {
    this.#draft.change({ picture: { ...this.#draft.now.picture, ...sides } });
  }

  #boardBox() {
    const { left, top, right, bottom } = new Board(this.#draft.now.map).box;
    return { left, top, width: right - left, height: bottom - top };
  }
}

export function boxOf(picture) {
  return Object.fromEntries(BOX.map((side) => [side, picture[side]]));
}
