// Registers the service worker.

/** It fails where a worker cannot be a module, as in Firefox before 147. */
export const registerWorker = () =>
  navigator.serviceWorker.register("/service-worker.js", { type: "module" });
