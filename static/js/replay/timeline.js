// The table after any entry of a report's log. It applies the log's keys, and knows no rules.

export class Timeline {
  constructor(report) {
    this.report = report;
    this.log = report.log;
    this.units = new Map(report.roster.map((unit) => [unit.id, unit]));
    this.models = new Map(report.roster.flatMap((unit) => unit.models.map((model) => [model.id, { ...model, unit }])));
    this.chapters = chaptersOf(report.log);
    this.#clear();
  }

  get entry() {
    return this.log[this.at];
  }

  get last() {
    return this.log.length - 1;
  }

  get chapter() {
    return this.chapters.findLast((chapter) => chapter.start <= this.at);
  }

  /** Afterwards `departures` has where each model that the entry moved or removed stood before. */
  seek(index) {
    if (index < this.at) this.#clear();
    while (this.at < index) this.#apply(this.log[++this.at]);
  }

  placesOf(unitId) {
    const models = this.units.get(unitId)?.models ?? [];
    return models.map(({ id }) => this.places.get(id) ?? this.departures.get(id)).filter(Boolean);
  }

  standing(side) {
    return [...this.places.keys()].filter((id) => this.models.get(id).unit.side === side).length;
  }

  #clear() {
    this.at = -1;
    this.places = new Map();
    this.departures = new Map();
    this.wounds = new Map();
    this.states = new Map();
    this.facings = new Map();
    this.fallen = [];
    this.pieces = this.report.table.pieces;
  }

  #apply(entry) {
    const { place = {}, remove = [], wounds = {}, states = {} } = entry;
    const stirred = [...Object.keys(place), ...remove].filter((id) => this.places.has(id));
    this.departures = new Map(stirred.map((id) => [id, this.places.get(id)]));
    for (const [id, spot] of Object.entries(place)) this.places.set(id, spot);
    for (const id of remove) {
      if (slays(entry) && this.places.has(id)) this.fallen.push({ id, spot: this.places.get(id) });
      this.places.delete(id);
    }
    for (const [id, left] of Object.entries(wounds)) this.wounds.set(id, left);
    for (const [id, words] of Object.entries(states)) this.states.set(id, words);
    if (entry.facing) this.facings.set(entry.unit, Math.atan2(entry.facing[1], entry.facing[0]));
    if (entry.add_pieces || entry.remove_pieces) {
      const kept = this.pieces.filter(({ id }) => !entry.remove_pieces?.includes(id) && !entry.add_pieces?.some((added) => added.id === id));
      this.pieces = [...kept, ...(entry.add_pieces ?? [])];
    }
  }
}

export const slays = (entry) => entry.type !== "leave" && !entry.alarm;

export function middleOf(spots) {
  const mean = (axis) => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  return [mean(0), mean(1)];
}

/** The set-up, and then each side's turn. */
function chaptersOf(log) {
  const chapters = [{ start: 0, title: "Set-up" }];
  log.forEach(({ type, text, night }, start) => {
    if (type === "turn") chapters.push({ start, title: text.replace(/\.$/, ""), night });
  });
  return chapters.map((chapter, number) => ({ ...chapter, number, end: chapters[number + 1]?.start ?? log.length }));
}
