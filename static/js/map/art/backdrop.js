// The GM's own picture of the map. A board's `backdrop` is {image, left, top, width, height}.

/** `picture` is a Campaign's. Gives null if there is none, or it cannot be had: the map still plays. */
export async function loadBackdrop(campaignRoute, picture) {
  if (!picture) return null;
  const image = new Image();
  const route = `${campaignRoute}/map/picture/?version=${picture.version}`;
  image.src = new URL(route, new URL("/api/v1/", location.origin));
  return image.decode().then(
    () => ({ ...picture, image }),
    () => null,
  );
}

export function paintBackdrop({ context }, { image, left, top, width, height, opacity = 1 }) {
  context.save();
  context.globalAlpha = opacity;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, left, top, width, height);
  context.restore();
}
