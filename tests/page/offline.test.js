import assert from "node:assert/strict";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
} from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after } from "node:test";
import { buildSite } from "../../scripts/build-site.js";
import { launchChromiumProfile } from "../../scripts/chromium.js";
import { root } from "../../scripts/shell.js";
import { hearStatus, hostedTest, press } from "../support/hosted.js";

// Inside the checkout, where a copy of the source finds the packages.
mkdirSync(join(root, "target"), { recursive: true });
const scratch = mkdtempSync(join(root, "target", "releases-"));
after(() => rmSync(scratch, { recursive: true }));

/** Builds the site with its name in each of the page, the script and the styles. */
async function buildRelease(name) {
  const www = join(scratch, name);
  cpSync(join(root, "www"), www, { recursive: true });
  appendFileSync(join(www, "index.html"), `<meta name="release" content="${name}">`);
  appendFileSync(join(www, "main.tsx"), `document.body.dataset.release = "${name}";`);
  appendFileSync(join(www, "main.css"), `body { --release: ${name}; }`);
  await buildSite(www);
  return join(www, "dist");
}
const RELEASES = { old: await buildRelease("old"), new: await buildRelease("new") };
const fileOf = (release, start) =>
  readdirSync(RELEASES[release]).find((file) => file.startsWith(start));

/** A host with the old release on it. */
async function startHost(host, { path = "maths/year 7/", ...settings } = {}) {
  const top = mkdtempSync(join(scratch, "host-"));
  function publish(release, at = path) {
    rmSync(join(top, at), { recursive: true, force: true });
    cpSync(RELEASES[release], join(top, at), { recursive: true });
  }
  publish("old");
  const server = await host(top, settings);
  return {
    url: server.url + encodeURI(path),
    folder: join(top, path),
    publish,
    stop: server.close,
  };
}

async function assertRuns(page, release) {
  await page.getByRole("status").first().waitFor({ state: "attached" });
  const parts = await page.evaluate(() => [
    document.querySelector("meta[name=release]").content,
    document.body.dataset.release,
    getComputedStyle(document.body).getPropertyValue("--release").trim(),
  ]);
  assert.deepEqual(parts, [release, release, release]);
}

/** Waits until the page has had a release stored, and no other beside it. */
async function untilStored(page, release) {
  const deadline = Date.now() + 15_000;
  const isStored = async (script) => {
    const { active, scope } = (await navigator.serviceWorker.getRegistration()) ?? {};
    const names = (await caches.keys()).filter((name) => name.includes(`${scope} `));
    const isOnlyOne = active?.state === "activated" && names.length === 1;
    return isOnlyOne && Boolean(await caches.match(script, { cacheName: names[0] }));
  };
  while (!(await page.evaluate(isStored, fileOf(release, "main-")))) {
    assert.ok(Date.now() < deadline, `the ${release} release is stored`);
    await page.waitForTimeout(50);
  }
}

async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

async function firstVisit(page, url) {
  await visit(page, url);
  await untilStored(page, "old");
}

const returnToTab = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Puts another kind of server where the site's was. */
async function replaceHost(t, site, respond) {
  site.stop();
  const server = createServer(respond).listen(new URL(site.url).port, "127.0.0.1");
  t.after(() => server.close().closeAllConnections());
  await once(server, "listening");
}

for (const path of ["", "maths/year 7/"]) {
  hostedTest(
    `after one visit to /${path} it all opens with the server stopped`,
    async ({ page, host }) => {
      const site = await startHost(host, { path, caching: "no-store" });
      await firstVisit(page, site.url);
      site.stop();
      for (const address of ["", "index.html", "?from=mail"]) {
        await visit(page, `${site.url}${address}#n=20&opponent=friend`);
        await assertRuns(page, "old");
      }
      await press(page, "Subtract 5");
      await hearStatus(page, "15");
      for (const file of readdirSync(site.folder).filter((name) => name !== "offline-worker.js")) {
        const size = await page.evaluate(
          async (name) => (await (await fetch(name)).blob()).size,
          file,
        );
        assert.equal(size, readFileSync(join(site.folder, file)).length, file);
      }
    },
  );
}

for (const [fault, respond] of [
  ["never answers", () => {}],
  ["answers with an error", (_, response) => response.writeHead(503).end("Down")],
]) {
  hostedTest(`it opens when the host ${fault}`, async ({ page, host, t }) => {
    const site = await startHost(host);
    await firstVisit(page, site.url);
    await replaceHost(t, site, respond);
    await visit(page, site.url);
    await assertRuns(page, "old");
  });
}

hostedTest("it opens offline from a host that redirects index.html", async ({ page, host, t }) => {
  const site = await startHost(host, { path: "" });
  const { url } = await host(site.folder);
  let isUp = true;
  await replaceHost(t, site, async (request, response) => {
    if (!isUp) return response.destroy();
    if (request.url === "/index.html") return response.writeHead(308, { Location: "/" }).end();
    const file = await fetch(url + request.url.slice(1));
    response.writeHead(file.status, { "Content-Type": file.headers.get("Content-Type") });
    response.end(Buffer.from(await file.arrayBuffer()));
  });
  await firstVisit(page, site.url);
  isUp = false;
  await visit(page, site.url);
  await assertRuns(page, "old");
});

// The first is what `npm start` sends.
for (const caching of ["no-cache", "max-age=86400"]) {
  for (const [how, comeBack] of [
    ["a reload of the only tab", (page) => page.reload()],
    ["the next visit", visit],
  ]) {
    hostedTest(`${how} brings a new release whole, under ${caching}`, async ({ page, host }) => {
      const site = await startHost(host, { caching });
      await firstVisit(page, site.url);
      site.publish("new");
      await comeBack(page, site.url);
      await assertRuns(page, "new");
      await untilStored(page, "new");
      site.stop();
      await comeBack(page, site.url);
      await assertRuns(page, "new");
    });
  }
}

hostedTest("a tab left open stores a new release, and its game goes on", async ({ page, host }) => {
  const site = await startHost(host);
  await firstVisit(page, site.url);
  await visit(page, `${site.url}#n=20&opponent=friend`);
  await press(page, "Subtract 5");
  site.publish("new");
  await returnToTab(page);
  await untilStored(page, "new");
  await press(page, "Subtract 3");
  await hearStatus(page, "12");
  await assertRuns(page, "old");
  site.stop();
  await page.reload();
  await assertRuns(page, "new");
  await hearStatus(page, "12");
});

for (const [fault, damage] of [
  ["lacks a file", (folder) => rmSync(join(folder, fileOf("new", "style-")))],
  [
    "still has the old page",
    (folder) => cpSync(join(RELEASES.old, "index.html"), join(folder, "index.html")),
  ],
]) {
  hostedTest(`a release that ${fault} is not stored until it is whole`, async ({ page, host }) => {
    const site = await startHost(host);
    await firstVisit(page, site.url);
    site.publish("new");
    damage(site.folder);
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      if (!installing) return "redundant";
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    });
    assert.equal(outcome, "redundant");
    site.stop();
    await page.reload();
    await assertRuns(page, "old");

    site.publish("new");
    await host(join(site.folder, "..", ".."), { port: Number(new URL(site.url).port) });
    await page.reload();
    await untilStored(page, "new");
  });
}

hostedTest("two copies on one host keep their own releases", async ({ page, host }) => {
  const site = await startHost(host, { path: "a/" });
  const other = new URL("../b/", site.url).href;
  site.publish("new", "b/");
  await firstVisit(page, site.url);
  await visit(page, other);
  await untilStored(page, "new");
  site.stop();
  await visit(page, site.url);
  await assertRuns(page, "old");
  await visit(page, other);
  await assertRuns(page, "new");
});

hostedTest("Chromium finds nothing against installing it", async ({ host, t }) => {
  const profile = await launchChromiumProfile();
  t.after(() => profile.close());
  const page = await profile.newPage();
  const devTools = await profile.newCDPSession(page);
  const objections = async () =>
    (await devTools.send("Page.getInstallabilityErrors")).installabilityErrors;
  const site = await startHost(host);
  await page.goto(`${site.url}licences.txt`);
  assert.notDeepEqual(await objections(), []);
  await firstVisit(page, site.url);
  assert.deepEqual(await objections(), []);
  const { errors, manifest } = await devTools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl], [[], site.url]);
});
