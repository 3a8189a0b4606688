// While a forecast's runs are being fought: draw its figures again as they come in.

import { refresh } from "../campaign/live.js";

const POLL_MS = 800;

while (document.getElementById("under-way")) {
  await new Promise((resume) => setTimeout(resume, POLL_MS));
  if (document.hidden) continue;
  try {
    await refresh();
  } catch (problem) {
    // A lost connection may come back. If the server refuses, its own page says why.
    if (!(problem instanceof TypeError)) location.reload();
  }
}
