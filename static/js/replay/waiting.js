// While a battle is queued or being fought: load the page again when that changes.

import { get } from "../api.js";

const POLL_MS = 800;
const { battle, status } = document.getElementById("waiting").dataset;

async function hasMovedOn() {
  try {
    return (await get(`battles/${battle}/`)).status !== status;
  } catch (problem) {
    // The page itself says why it is refused. Any other fault may pass.
    return problem.status >= 400 && problem.status < 500;
  }
}

do await new Promise((resume) => setTimeout(resume, POLL_MS));
while (!(await hasMovedOn()));
location.reload();
