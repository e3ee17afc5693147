/** Makes the site installable and has it stored, where the browser allows either. */
export async function keepForOffline(): Promise<void> {
  // A page opened from a file would be refused both, with errors in the console.
  if (location.protocol === "file:") return;
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }),
  );
  await storeLatestRelease();
  // A tab or an installed app can stay open for weeks without loading the page again.
  document.addEventListener("visibilitychange", () => document.hidden || storeLatestRelease());
}

async function storeLatestRelease() {
  try {
    const registration = await navigator.serviceWorker.register("offline-worker.js");
    if (!registration.installing) await registration.update();
  } catch {
    // No network, plain HTTP or a private window: the game plays all the same.
  }
}
