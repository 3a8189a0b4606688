// How often a page asks after a forecast: often while its first figures are due, and then less.

const EAGER_FOR_MS = 1500;
const EAGER_POLL_MS = 150;
const POLL_MS = 600;

/**
 * Waits until the next poll is due.
 * @param {number} began `performance.now()` when the page began to follow the forecast.
 * @returns {Promise<void>}
 */
export function nextPoll(began) {
  const wait = performance.now() - began < EAGER_FOR_MS ? EAGER_POLL_MS : POLL_MS;
  return new Promise((resume) => setTimeout(resume, wait));
}
