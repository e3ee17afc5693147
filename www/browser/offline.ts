// The page's half of offline use. The other is ../worker/offline-worker.ts.
const WORKER = "offline-worker.js";

/** Undefined on file://, over plain HTTP, in a frame without allow-same-origin, and in some private windows. */
function findWorkers(): ServiceWorkerContainer | undefined {
  return isHosted() ? navigator.serviceWorker : undefined;
}

function isHosted(): boolean {
  return location.protocol !== "file:" && window.origin !== "null";
}

/** Starts the worker, which stores the site. If that fails, the page works all the same. */
export function storeSite(): void {
  findWorkers()
    ?.register(WORKER)
    .catch(() => {});
}

/** Adds the manifest, stores the site, and shows Update when a release is newer. */
export function keepForOffline(): void {
  if (!isHosted()) return;
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }),
  );
  const workers = findWorkers();
  if (!workers) return;

  const stamp = document.getElementById("stamp") as HTMLDataElement;
  const update = document.querySelector("#update > button") as HTMLElement;
  update.onclick = () => location.reload();
  const askForStamp = () => workers.controller?.postMessage("stamp");
  const updateWorker = async () => {
    const registration = await workers.register(WORKER);
    if (!registration.installing) await registration.update();
    // Do not ask while a new worker is installing: the active one may be older than this page.
    if (!registration.installing && !registration.waiting) askForStamp();
  };
  // With no network or no storage this fails, and the game plays all the same.
  const checkForRelease = () => updateWorker().catch(() => {});
  workers.addEventListener("controllerchange", askForStamp);
  workers.addEventListener("message", ({ data }) => {
    if (data !== stamp.value) update.hidden = false;
  });
  // A tab or an installed app can stay open for weeks without loading the page again.
  document.addEventListener("visibilitychange", () => document.hidden || checkForRelease());
  checkForRelease();
}
