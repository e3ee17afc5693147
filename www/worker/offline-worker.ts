// Stores one whole release, for when the host cannot be reached. A page names its script and
// styles by their content, so it cannot be given those of another release.

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const RELEASE: {
  id: string;
  files: string[];
  /** The files whose names change with their content. */
  hashed: string[];
  /** The script and the styles that index.html names. */
  entries: string[];
};

const PATIENCE_MS = 3000;
const { scope } = self.registration;
/** Copies of the site at other paths of the host share its caches. */
const OUR_CACHES = `divisor-game ${scope} `;
const cacheName = OUR_CACHES + RELEASE.id;

async function download(file: string): Promise<Response> {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} could not be fetched (${response.status})`);
  // Copied, since some hosts redirect index.html, and a redirected response cannot open a page.
  const copy = new Response(await response.blob(), response);
  if (file === "index.html") {
    const page = await copy.clone().text();
    const isOurs = RELEASE.entries.every((entry) => page.includes(entry));
    if (!isOurs) throw new Error("index.html belongs to another release");
  }
  return copy;
}

/** If any file fails, the last release stays, and the next visit tries again. */
async function storeRelease() {
  const downloads = await Promise.all(
    RELEASE.files.map(async (file) => [file, await download(file)] as const),
  );
  const cache = await caches.open(cacheName);
  await Promise.all(downloads.map(([file, response]) => cache.put(file, response)));
  // Open pages have all that they need, so there is no reason to wait for them to close.
  await self.skipWaiting();
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OUR_CACHES) && name !== cacheName) await caches.delete(name);
  }
}

async function answer(request: Request, file: string): Promise<Response> {
  const stored = await caches.match(file, { cacheName, ignoreVary: true }).catch(() => undefined);
  if (stored && RELEASE.hashed.includes(file)) return stored;
  const fresh = fetch(request, { cache: "no-cache" });
  if (!stored) return fresh;
  return Promise.race([
    fresh.then(
      (response) => (response.status < 500 ? response : stored),
      () => stored,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, stored)),
  ]);
}

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  const file = RELEASE.files.find((name) => scope + name === address);
  if (file && event.request.method === "GET") event.respondWith(answer(event.request, file));
});
