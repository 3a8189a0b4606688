// Calls to the REST API from a page, with its session.

const BASE = "/api/v1/";
const RETRY_AFTER_MS = 600;
// Polls go one at a time, so one that a weak signal leaves hanging would stop them all.
const LONGEST_POLL_MS = 30_000;

/** A detail may open with its field's key, such as `units[2].points: `, which becomes "Points: ". */
function inWords({ detail, field }) {
  if (!field || !detail.startsWith(`${field}: `)) return detail;
  const name = field.replaceAll(/\[\d+\]/g, "").split(".").at(-1).replaceAll("_", " ");
  return name.charAt(0).toUpperCase() + name.slice(1) + detail.slice(field.length);
}

/** A refusal, with the members of its problem document: status, code, detail, rule and field. */
export class Problem extends Error {
  constructor(problem) {
    super(inWords(problem));
    Object.assign(this, problem);
  }
}

export function csrfToken() {
  // The cookie is newer than the page if the viewer has since signed in from another tab.
  const cookie = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/);
  return cookie ? cookie[1] : document.querySelector('meta[name="csrf-token"]').content;
}

// crypto.randomUUID is missing on plain http, which is how phones reach a laptop at the club.
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function fetchTwice(url, options) {
  try {
    return await fetch(url, options);
  } catch {
    await new Promise((resume) => setTimeout(resume, RETRY_AFTER_MS));
  }
  try {
    return await fetch(url, options);
  } catch {
    const detail = "The server cannot be reached. Check your connection and try again.";
    throw new Problem({ status: 0, code: "offline", detail });
  }
}

async function request(method, route, { body, headers = {}, signal } = {}) {
  if (method !== "GET") headers["X-CSRFToken"] = csrfToken();
  if (method === "POST") headers["Idempotency-Key"] = newKey();
  const isForm = body instanceof FormData;
  if (body !== undefined && !isForm) headers["Content-Type"] = "application/json";
  const url = new URL(route, new URL(BASE, location.origin));
  const options = { method, headers, body: isForm ? body : JSON.stringify(body), cache: "no-store", signal };
  const response = await fetchTwice(url, options);
  if (response.ok || response.status === 304) return response;
  if (response.headers.get("Content-Type")?.includes("problem+json")) {
    throw new Problem(await response.json());
  }
  const detail = `The server answered ${response.status}. Try again in a moment.`;
  throw new Problem({ status: response.status, code: "server_error", detail });
}

async function call(method, route, body) {
  const response = await request(method, route, { body });
  return response.status === 204 ? null : response.json();
}

// A route is relative to /api/v1/, or starts with a slash.
export const get = (route) => call("GET", route);
export const post = (route, body = {}) => call("POST", route, body);
export const put = (route, body) => call("PUT", route, body);
export const patch = (route, body) => call("PATCH", route, body);
export const remove = (route, body) => call("DELETE", route, body);

/** For polling: the answer, or null if nothing has changed since what `headers` name. */
export async function getIfChanged(route, headers) {
  const response = await request("GET", route, { headers, signal: AbortSignal.timeout?.(LONGEST_POLL_MS) });
  return response.status === 304 ? null : response.json();
}
