// What each page of a campaign does, but for the map.

import "./folds.js";
import { follow } from "./live.js";

follow(document.getElementById("turn-bar").dataset);
