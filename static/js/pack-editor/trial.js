// Keeps a pack's trial up to date while it runs. It is no change to the campaign, which live.js follows.

import { refresh } from "../campaign/live.js";

const POLL_MS = 1000;

while (document.querySelector("#pack-trial [data-running]")) {
  await new Promise((resume) => setTimeout(resume, POLL_MS));
  const problem = document.hidden ? null : await refresh().catch((caught) => caught);
  // Signed out, or no longer the GM. Anything else may pass, so it is tried again.
  if ([401, 403, 404].includes(problem?.status)) break;
}
