// The page's side of service-worker.js. Browsers allow a service worker only on HTTPS and on localhost.

// Returns the site's service worker once it is running. Throws if this browser will not have one.
async function serviceWorker(root) {
  const registration = await navigator.serviceWorker.register(`${root}service-worker.js`);
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The service worker could not be installed.");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return worker;
}

// Has some parts of the site, "course" or "labs", kept on this device. Says whether they all are.
// With no parts, it only waits until the service worker is answering this page's requests.
export async function keepOffline(root, parts) {
  try {
    const worker = await serviceWorker(root);
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(parts, [port2]);
    return await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
      // A newer release may take over meanwhile, and then this worker never answers.
      worker.addEventListener("statechange", () => resolve(keepOffline(root, parts)), { once: true });
    });
  } catch {
    return false;
  }
}

// JupyterLite must find the site's service worker in charge. One of its own, from an earlier visit, would come first.
export async function prepareForALab(root) {
  const PATIENCE = 5000; // Milliseconds. The worker of an earlier release does not answer.
  const own = await navigator.serviceWorker?.getRegistration(`${root}lite/`).catch(() => undefined);
  if (own?.scope === `${root}lite/`) await own.unregister();
  await Promise.race([keepOffline(root, []), new Promise((giveUp) => setTimeout(giveUp, PATIENCE))]);
}
