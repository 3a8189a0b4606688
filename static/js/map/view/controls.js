// The zoom buttons over a map.

/** `currentAtlas()` gives the map that they act on. */
export function wireZoomButtons(currentAtlas) {
  const actions = {
    "zoom-in": (atlas) => atlas.map.zoomIn(),
    "zoom-out": (atlas) => atlas.map.zoomOut(),
    "zoom-whole": (atlas) => atlas.showWhole(),
  };
  for (const [id, act] of Object.entries(actions)) {
    document.getElementById(id).addEventListener("click", () => act(currentAtlas()));
  }
}
