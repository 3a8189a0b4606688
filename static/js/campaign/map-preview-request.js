// Asks for the map that the new campaign form would make. A large one comes as lines of JSON:
// how far the work has got, and then the answer.

/**
 * @param {HTMLFormElement} form
 * @param {{signal?: AbortSignal, onProgress?: (share: number) => void}} watching
 * @returns {Promise<Record<string, any>>}
 */
export async function requestPreview(form, { signal, onProgress } = {}) {
  const response = await fetch(form.dataset.preview ?? "", {
    method: "POST",
    body: new FormData(form),
    headers: { Accept: "application/x-ndjson, application/json" },
    signal,
  });
  if (!response.headers.get("Content-Type")?.includes("ndjson")) return response.json();
  const reader = /** @type {NonNullable<Response["body"]>} */ (response.body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let unread = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (unread + piece.value).split("\n");
    unread = lines.pop() ?? "";
    for (const message of lines.map((line) => JSON.parse(line))) {
      if (!("progress" in message)) return message;
      onProgress?.(message.progress);
    }
  }
  throw new Error("The answer was cut short.");
}
