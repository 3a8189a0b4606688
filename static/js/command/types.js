// The documents of a commanded battle, as far as the page reads them. docs/command.md has them whole.

/**
 * @typedef {[number, number]} Point
 * @typedef {{type: "rect", x: number, y: number, width: number, height: number}} Rect
 * @typedef {{type: "circle", x: number, y: number, radius: number}} Circle
 * @typedef {{removed: number[], mean: number, harm: number, exact: boolean, note?: string}} Odds
 * @typedef {{hold?: true, to?: Point, target?: string, leave?: string, weapon?: string,
 *   trap?: string}} Order
 */

/**
 * @typedef {object} Target
 * @property {string} id
 * @property {string} name
 * @property {"shoot" | "charge" | "heal" | "board"} action
 * @property {number} [gap]
 * @property {Odds} [odds]
 * @property {Odds} [reply]
 * @property {{id: string, name: string, odds: Odds}[]} [weapons]
 */

/**
 * @typedef {object} Unit
 * @property {string} id
 * @property {string} name
 * @property {Point | null} at
 * @property {number} models
 * @property {Order} advice
 * @property {"deploy" | "marker" | "move" | "run" | "disembark" | "steer" | "patrol"} [going]
 * @property {number} [reach]
 * @property {number} [fires_within]
 * @property {number} [range]
 * @property {Rect[]} [areas]
 * @property {Circle[]} [barred]
 * @property {string[]} [exits]
 * @property {string[]} [traps]
 * @property {Target[]} [targets]
 */

/**
 * @typedef {object} Prompt
 * @property {number} step
 * @property {"attacker" | "defender"} side
 * @property {number} turn
 * @property {"deploy" | "move" | "shoot" | "charge"} phase
 * @property {Unit[]} units
 * @property {string[]} others
 * @property {Point} table
 */

/**
 * @typedef {object} Position
 * @property {{name: string}} mission
 * @property {string} objective
 * @property {number} [last_turn]
 * @property {Record<string, {name: string}>} sides
 * @property {{text: string, type: string}[]} log
 */

/**
 * @typedef {object} Progress
 * @property {string} status
 * @property {Prompt | null} prompt
 * @property {(Position & {reason: string}) | null} report
 * @property {{yours: string[], step: number | null, waiting_for: string | null, due: string | null,
 *   invitation?: string}} command
 */

export {};
