// Applies the answer of a poll for changes to a State. docs/api.md describes the answer.

/** The header that asks for changes, and its value when there is no version yet. */
export const SINCE = "Changes-Since";
export const NO_VERSION = "none";

/**
 * @typedef {{items: any[], after: string | null, keep: number}} Run
 * @typedef {{runs?: Run[], key?: string, same?: string[], each?: Record<string, any[]>}} InRuns
 * @typedef {{path: string[], value?: any} & InRuns} Change
 * @typedef {{version: string, changes: Change[]}} Answer
 * @typedef {{version: string, state: any}} Known
 */

/**
 * Returns the newer State, which shares what is unchanged with `state` and leaves that as it was.
 * @param {any} state
 * @param {Answer} answer
 * @returns {Known}
 */
export function apply(state, { version, changes }) {
  return { version, state: changes.reduce((old, each) => changed(old, each.path, each), state) };
}

/**
 * @param {any} old
 * @param {string[]} path
 * @param {Change} change
 * @returns {any} Undefined, if it is removed.
 */
function changed(old, [name, ...deeper], change) {
  if (name === undefined) return change.runs ? joined(old, change) : change.value;
  const copy = { ...old, [name]: changed(old[name], deeper, change) };
  if (copy[name] === undefined) delete copy[name];
  return copy;
}

/**
 * @param {any[] | Record<string, any>} old
 * @param {InRuns} change
 */
function joined(old, { runs = [], key = "", same = [], each = {} }) {
  const isList = Array.isArray(old);
  const keys = isList ? old.map((item) => (key ? item[key] : item)) : Object.keys(old).sort();
  const items = isList ? old : keys.map((name) => [name, old[name]]);
  const places = new Map(keys.map((name, at) => [name, at]));
  const fresh = runs.flatMap((run) => {
    const start = (places.get(run.after) ?? -1) + 1;
    return run.items.concat(items.slice(start, start + run.keep));
  });
  for (const name of same) {
    fresh.forEach((item, at) => {
      fresh[at] = { ...item, [name]: items[places.get(item[key]) ?? -1][name] };
    });
  }
  for (const [name, values] of Object.entries(each)) {
    fresh.forEach((item, at) => {
      fresh[at] = { ...item, [name]: values[at] };
    });
  }
  return isList ? fresh : Object.fromEntries(fresh);
}
