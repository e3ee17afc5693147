// Answers from one stored release, without waiting for the network. Each release has a worker of
// its own, which takes over only once it has stored every file.
import type { Release, SiteFile } from "./release.ts";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

const { id, files } = RELEASE;
const FILES = Object.keys(files);
const NAMED_BY_CONTENT = /-[A-Z\d]{8}\.(js|css|woff2)$/;
/** A stalled download would hold up every later release. */
const DOWNLOAD_LIMIT_MS = 60_000;

const { scope } = self.registration;
/** Copies of the site at other paths of the host share its caches. */
const OUR_CACHES = `divisor-game ${scope} `;
const cacheName = OUR_CACHES + id;

const readStored = (file: string) =>
  caches.match(file, { cacheName, ignoreVary: true }).catch(() => undefined);

/** Rejects unless the host has this release's version of the file. */
async function download(file: string) {
  const { type, integrity, loads } = files[file] as SiteFile;
  const get = (cache: RequestCache) =>
    fetch(file, { cache, integrity, signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS) });
  // The browser's own cache saves a download, but may hold a wrong file, or a page's old headers.
  const response = await (loads ? get("reload") : get("default").catch(() => get("reload")));
  const marks = loads ? [`${id}/${file}`, ...loads] : [];
  const text = await response.clone().text();
  if (!response.ok || !marks.every((mark) => text.includes(mark))) throw new Error(`Wrong ${file}`);
  // A copy, since a response that was redirected cannot open a page.
  const copy = new Response(await response.blob(), { headers: response.headers });
  copy.headers.set("Content-Type", type);
  return { file, copy };
}

/** Stores the files that are lacking, and `stale` afresh. If any download fails, it stores none. */
async function store(stale?: string) {
  const copies = await Promise.all(FILES.map(readStored));
  const wanted = FILES.filter((file, index) => file === stale || !copies[index]);
  const downloads = await Promise.all(wanted.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(downloads.map(({ file, copy }) => cache.put(file, copy)));
}

async function install() {
  // Caches are listed as they were made, so a release that comes back must make its cache anew.
  await caches.delete(cacheName);
  await store();
  await self.skipWaiting();
}

/** The release before this one stays, since a tab may be half-way through loading it. */
async function takeOver() {
  const names = await caches.keys();
  const earlier = names.filter((name) => name.startsWith(OUR_CACHES) && name !== cacheName);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request, file: string): Promise<Response> {
  const [copy, ...loads] = await Promise.all([file, ...(files[file]?.loads ?? [])].map(readStored));
  const fromHost = () => fetch(request, { cache: "no-cache" });
  if (!copy) return fromHost();
  // The host may no longer have what this page loads. `npm start` asks to be tried first.
  const hostComesFirst = loads.includes(undefined) || copy.headers.has("Divisor-Game-Preview");
  return hostComesFirst ? fromHost().catch(() => copy) : copy;
}

async function answerForOtherRelease(request: Request): Promise<Response> {
  const copy = await caches.match(request, { ignoreVary: true }).catch(() => undefined);
  return copy ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", ({ source }) => source?.postMessage(`${id}/index.html`));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length) || "index.html";
  // Some hosts redirect embed.html to embed, which is then bookmarked.
  const file = FILES.find((name) => name === path || name === `${path}.html`);
  if (file) event.respondWith(answer(request, file));
  else if (NAMED_BY_CONTENT.test(path)) event.respondWith(answerForOtherRelease(request));
  // A wrong header can kill a page, so each visit stores the host's present ones for the next.
  if (file && request.mode === "navigate") event.waitUntil(store(file).catch(() => {}));
});
