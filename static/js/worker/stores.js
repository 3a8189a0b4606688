// What the service worker and the pages share: the names of the caches, and of their headers.

/** Pages and States as they were last seen. They are one user's. */
export const PAGES = "pages";
/** Reports that wait for a signal, or that the server has refused. They are one user's. */
export const REPORTS = "reports";
/** With a version after it: the scripts, styles and fonts of the kept pages. */
export const FILES = "files-";
/** On what is kept: when it was, as an ISO date. */
export const KEPT_AT = "X-Kept-At";
/** On a kept report: the status with which the server refused it. */
export const REFUSED = "X-Refused";
/** On a request that nobody will read now, so that the server holds back its one-time messages. */
export const UNREAD = { "X-Unread": "1" };
/** The worker announces here what became of a kept report: "sent" or "refused". */
export const CHANNEL = "reports";
