import { drawPreview } from "../map/preview.js";

const map = JSON.parse(document.getElementById("map-document").textContent);
await drawPreview(document.getElementById("still-map"), map);
