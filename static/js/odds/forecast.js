// While a forecast's runs are being fought: draw its figures again as they come in.

import { refresh } from "../campaign/live.js";
import { nextPoll } from "./pace.js";

const began = performance.now();

while (document.getElementById("under-way")) {
  await nextPoll(began);
  if (document.hidden) continue;
  try {
    await refresh();
  } catch (problem) {
    // A lost connection may come back. If the server refuses, its own page says why.
    if (!(problem instanceof TypeError)) location.reload();
  }
}
