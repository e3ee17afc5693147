import assert from "node:assert/strict";
import { test } from "node:test";
import { launchChromiumProfile } from "../../scripts/chromium.js";
import { POLICY } from "../../scripts/serve.js";
import { hearStatus, hostedTest, press } from "../support/hosted.js";
import { contentOf, filesOf, scriptOf, send, startSite } from "../support/releases.js";

const OFFER = "Update to the new version";
const GAME = "#n=20&opponent=friend";
const MENDED = { "content-security-policy": POLICY, "x-frame-options": null };
const offerIn = (page) => page.getByRole("button", { name: OFFER });

async function assertRuns(page, release, message) {
  await page.getByRole("status").first().waitFor({ state: "attached" });
  const parts = await page.evaluate(() => [
    document.querySelector("meta[name=release]").content,
    document.body.dataset.release,
    getComputedStyle(document.body).getPropertyValue("--release").trim(),
  ]);
  assert.deepEqual(parts, [release, release, release], message);
}

/** Waits until the page's worker is in charge, and has a whole release, with `headers` on its page. */
async function untilStored(page, release, headers = {}) {
  const isStored = async ([script, size, count, headers]) => {
    const { active, installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
    if (active?.state !== "activated" || installing || waiting) return false;
    for (const name of await caches.keys()) {
      const copy = await caches.match(script, { cacheName: name });
      if ((await copy?.blob())?.size !== size) continue;
      if ((await (await caches.open(name)).keys()).length !== count) continue;
      const index = await caches.match("index.html", { cacheName: name });
      if (headers.every(([header, value]) => index.headers.get(header) === value)) return true;
    }
  };
  const script = scriptOf(release);
  const wanted = [
    script,
    contentOf(release, script).length,
    filesOf(release).length - 1,
    Object.entries(headers),
  ];
  const deadline = Date.now() + 15_000;
  while (!(await page.evaluate(isStored, wanted))) {
    assert.ok(Date.now() < deadline, `the ${release} release is stored`);
    await page.waitForTimeout(25);
  }
}

async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

/** A site that the visitor has opened once, and still has open on a game. */
async function visitedSite({ page, t }, settings = {}) {
  const site = await startSite(t, settings);
  await page.goto(site.url + GAME);
  await untilStored(page, settings.release ?? "old");
  return site;
}

async function assertRunsOffline(page, site, release) {
  site.goDown();
  await visit(page, site.url);
  await assertRuns(page, release);
}

const returnToTab = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** The page hears the worker's answer before this does, so any offer has been made by then. */
async function assertNoOffer(page) {
  await page.evaluate(async () => {
    const answered = new Promise((resolve) => {
      navigator.serviceWorker.addEventListener("message", resolve);
    });
    document.dispatchEvent(new Event("visibilitychange"));
    await answered;
  });
  assert.equal(await offerIn(page).count(), 0);
}

hostedTest("after one visit, all of it opens with the host down", async ({ page, t }) => {
  const site = await visitedSite({ page, t }, { path: "", caching: "no-store" });
  await assertNoOffer(page);
  site.goDown();
  await page.goto(`${site.url}teach.html`);
  await page.getByRole("heading", { name: "A 45-minute class" }).waitFor();
  for (const address of ["index.html", "?from=mail"]) {
    await visit(page, site.url + address + GAME);
    await assertRuns(page, "old");
  }
  await press(page, "Subtract 1");
  await hearStatus(page, "19");
  for (const file of filesOf("old").filter((name) => name !== "offline-worker.js")) {
    const size = await page.evaluate(async (name) => (await (await fetch(name)).blob()).size, file);
    assert.equal(size, contentOf("old", file).length, file);
  }
});

for (const file of ["teach.html", "embed.html"]) {
  hostedTest(`a first visit to ${file} stores the whole site`, async ({ page, t }) => {
    const site = await startSite(t, { caching: "no-store" });
    await page.goto(site.url + file);
    await untilStored(page, "old");
    await assertRunsOffline(page, site, "old");
  });
}

hostedTest("the stored release opens without waiting for a failing host", async ({ page, t }) => {
  const site = await visitedSite({ page, t }, { caching: "no-store" });
  site.publish("new");
  for (const [fault, answer] of [
    ["refuses", (response) => response.writeHead(429).end("Slow down")],
    ["shows a sign-in page", (response) => response.writeHead(200).end("<h1>Sign in</h1>")],
    ["redirects", (response) => response.writeHead(302, { Location: "/sign-in" }).end()],
    ["stalls after its headers", (response) => response.writeHead(200).flushHeaders()],
    ["never answers", () => {}],
  ]) {
    site.answer = answer;
    for (const load of ["first", "second"]) {
      await visit(page, site.url);
      await assertRuns(page, "old", `the ${load} load from a host that ${fault}`);
    }
  }
});

hostedTest("a new release is offered in each tab, and games go on", async ({ page, t }) => {
  const site = await visitedSite({ page, t }, { caching: "max-age=86400" });
  site.publish("new");
  const second = await page.context().newPage();
  await second.goto(site.url);
  await assertRuns(second, "old");
  await press(second, OFFER);
  await second.locator("meta[name=release][content=new]").waitFor({ state: "attached" });
  await assertRuns(second, "new");
  await assertNoOffer(second);

  site.goDown();
  await offerIn(page).waitFor();
  await press(page, "Subtract 1");
  await hearStatus(page, "19");
  await assertRuns(page, "old");
  await page.reload();
  await assertRuns(page, "new");
  await hearStatus(page, "19");
});

hostedTest("earlier releases are erased, and others' caches stay", async ({ page, t }) => {
  const site = await startSite(t);
  await page.goto(`${site.url}licences.txt`);
  const ours = (id) => `divisor-game ${site.url} ${id}`;
  const others = ["another project", `divisor-game ${site.url}copy/ 1`];
  for (const name of [...others, ours(1), ours(2), ours(3)]) {
    await page.evaluate(async (name) => void (await caches.open(name)), name);
  }
  await page.goto(site.url);
  await untilStored(page, "old");
  assert.deepEqual((await page.evaluate(() => caches.keys())).slice(0, -1), others);
});

hostedTest("the offer moves no control, covers none and takes no focus", async ({ page, t }) => {
  const site = await visitedSite({ page, t });
  const controls = page.locator("#app :is(a, button, input, select, summary):visible");
  const boxesOf = (locator) =>
    locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  await page.setViewportSize({ width: 360, height: 560 });
  await page.getByRole("button", { name: "Subtract 1", exact: true }).focus();
  await page.evaluate(() => document.fonts.ready);
  const focused = await page.evaluateHandle(() => document.activeElement);
  const before = await boxesOf(controls);
  site.publish("new");
  await returnToTab(page);
  await offerIn(page).waitFor();
  assert.deepEqual(await boxesOf(controls), before);
  assert.ok(await focused.evaluate((element) => element === document.activeElement));

  const devTools = await page.context().newCDPSession(page);
  for (const [width, height, text] of [
    [360, 560, 16],
    [740, 360, 16],
    [1280, 720, 16],
    [320, 720, 32],
  ]) {
    await page.setViewportSize({ width, height });
    await devTools.send("Page.setFontSizes", { fontSizes: { standard: text } });
    const [{ left, right, top, bottom }] = await boxesOf(offerIn(page));
    const covered = (await boxesOf(controls)).filter(
      (box) => box.left < right && box.right > left && box.top < bottom && box.bottom > top,
    );
    assert.deepEqual(covered, [], `${width} px, ${text} px text`);
  }
});

hostedTest("a release is not used until all of it is right", async ({ page, t }) => {
  const site = await visitedSite({ page, t }, { caching: "max-age=86400" });
  site.publish("new");
  const script = scriptOf("new");
  const index = contentOf("new", "index.html");
  const devTools = await page.context().newCDPSession(page);
  for (const [fault, name, change] of [
    ["a missing file", "icon.svg", { status: 404 }],
    ["a script that is cut off", script, { body: contentOf("new", script).subarray(0, -9) }],
    ["index.html for the script", script, { body: index }],
    ["index.html for the other page", "embed.html", { body: index }],
    ["the last release's page", "index.html", { body: contentOf("old", "index.html") }],
    ["a page that is cut off", "index.html", { body: index.subarray(0, index.indexOf("<body")) }],
  ]) {
    await devTools.send("Network.clearBrowserCache");
    site.answer = (response, file) =>
      send(response, file.name === name ? { ...file, ...change } : file);
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    });
    assert.equal(outcome, "redundant", fault);
  }
  assert.equal(await offerIn(page).count(), 0);
  // The last wrong answer is still in the browser's cache.
  site.answer = send;
  await returnToTab(page);
  await untilStored(page, "new");
  await assertRunsOffline(page, site, "new");
});

const loseCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
const spoilScript = (page, release) =>
  page.evaluate(async (script) => {
    const [name] = await caches.keys();
    await (await caches.open(name)).put(script, new Response("<!doctype html>"));
  }, scriptOf(release));

for (const onHost of ["old", "new"]) {
  hostedTest(
    `a lost cache is filled from a host with the ${onHost} release`,
    async ({ page, t }) => {
      const site = await visitedSite({ page, t }, { caching: "no-store" });
      await page.goto(`${site.url}licences.txt`);
      await loseCaches(page);
      site.publish(onHost);
      await page.goto(site.url);
      await assertRuns(page, onHost);
      await untilStored(page, onHost);
      await assertNoOffer(page);
      await assertRunsOffline(page, site, onHost);
    },
  );
}

async function assertFirstReloadUpdates(page, site) {
  site.publish("new");
  await page.reload();
  await assertRuns(page, "new");
  await untilStored(page, "new");
  await assertNoOffer(page);
  await assertRunsOffline(page, site, "new");
}

hostedTest("a visitor with 13be60d's worker moves on, spoilt cache or not", async ({ page, t }) => {
  const site = await visitedSite({ page, t }, { release: "13be60d" });
  await spoilScript(page, "13be60d");
  await assertFirstReloadUpdates(page, site);
});

/** Each gives the headers that a misconfigured host adds to a file. */
const WRONG_HEADERS = {
  "a policy that forbids WebAssembly": () => ({ "content-security-policy": "default-src 'self'" }),
  "a ban on frames": () => ({ "x-frame-options": "DENY" }),
  "a wrong type for the styles": (name) =>
    name.endsWith(".css") && { "content-type": "text/plain" },
};

function addHeaders(site, headersFor) {
  site.answer = (response, file) =>
    send(response, { ...file, headers: { ...file.headers, ...headersFor(file.name) } });
}

/** Loads the site in a frame of another page, where every one of those headers tells. */
async function loadInFrame(page, site) {
  await visit(page, new URL("/course", site.url).href);
  await page.setContent(`<iframe src="${site.url}" width="900" height="800"></iframe>`);
  return page.frames()[1];
}

for (const [fault, headersFor] of Object.entries(WRONG_HEADERS)) {
  for (const [whose, before, after] of [
    ["this release's", "old", "old"],
    ["1b01231's", "1b01231", "new"],
  ]) {
    hostedTest(`${fault}, stored by ${whose} worker, is gone in two loads`, async ({ page, t }) => {
      const site = await startSite(t, { release: before, caching: "max-age=86400" });
      addHeaders(site, headersFor);
      await page.goto(site.url);
      await untilStored(page, before);
      await page.goto("about:blank");

      site.answer = send;
      site.publish(after);
      const observer = await page.context().newPage();
      // It stays outside the site, where it prompts no update.
      await observer.goto(new URL("/course", site.url).href);
      await observer.setContent(`<base href="${site.url}">`);
      await loadInFrame(page, site);
      await untilStored(observer, after, MENDED);
      await assertRuns(await loadInFrame(page, site), after);
    });
  }
}

hostedTest(
  "a stored page follows its host's headers, even where no script runs",
  async ({ page, t }) => {
    const site = await visitedSite({ page, t });
    const policy = "script-src 'none'";
    addHeaders(site, () => ({ "content-security-policy": policy }));
    await page.reload();
    await untilStored(page, "old", { "content-security-policy": policy });
    await page.reload();
    await page.getByText("has not started").waitFor();
    site.answer = send;
    await page.reload();
    await untilStored(page, "old", MENDED);
    await page.reload();
    await assertRuns(page, "old");
  },
);

hostedTest(
  "when the site moves, the old address still opens what it saved",
  async ({ page, t }) => {
    const site = await visitedSite({ page, t });
    const moved = await startSite(t, { release: "new" });
    site.answer = (response, { name }) =>
      response.writeHead(301, { Location: moved.url + name }).end();
    for (const load of ["first", "second"]) {
      await visit(page, site.url);
      await assertRuns(page, "old", load);
      assert.equal(await page.locator("#update > :visible").count(), 0);
    }
  },
);

hostedTest("as npm start serves it, the first reload shows a rebuild", async ({ page, t }) => {
  const site = await visitedSite({ page, t }, { preview: true });
  await assertFirstReloadUpdates(page, site);
});

hostedTest("it is stored from a host that redirects and rewrites pages", async ({ page, t }) => {
  const site = await startSite(t);
  site.answer = (response, file) => {
    const shorter = { "index.html": "./", "embed.html": "embed" }[file.name];
    if (shorter) return response.writeHead(308, { Location: shorter }).end();
    if (!["", "embed"].includes(file.name)) return send(response, file);
    const body = String(contentOf("old", `${file.name || "index"}.html`))
      .replace(/="([\w./-]+)"(?=[ >])/g, "=$1")
      .replace("</body>", "<p>Hosted for free</p>");
    send(response, { status: 200, headers: { "Content-Type": "text/html" }, body });
  };
  await page.goto(site.url);
  await untilStored(page, "old");
  await assertNoOffer(page);
  await assertRunsOffline(page, site, "old");
  await page.getByText("Hosted for free").waitFor();
  for (const address of ["embed.html", "embed"]) {
    await page.goto(site.url + address);
    await page.getByRole("button", { name: "Subtract 1", exact: true }).first().waitFor();
  }
});

hostedTest("two copies on one host keep their own releases", async ({ page, t }) => {
  const site = await visitedSite({ page, t }, { path: "a/" });
  const other = new URL("../b/", site.url).href;
  site.publish("new", "b/");
  await page.goto(other);
  await untilStored(page, "new");
  await assertRunsOffline(page, site, "old");
  await page.goto(other);
  await assertRuns(page, "new");
});

for (const sandbox of ["allow-scripts", "allow-scripts allow-same-origin"]) {
  hostedTest(`it raises no error in a frame with sandbox="${sandbox}"`, async ({ page, t }) => {
    const site = await startSite(t);
    const course = await startSite(t);
    const body = `<iframe src="${site.url}${GAME}" sandbox="${sandbox}" height="800"></iframe>`;
    course.answer = (response) =>
      send(response, { status: 200, headers: { "Content-Type": "text/html" }, body });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(course.url);
    const frame = page.frames()[1];
    await press(frame, "Subtract 1");
    await hearStatus(frame, "19");
    assert.deepEqual(errors, []);
  });
}

test("Chromium finds nothing against installing it", async (t) => {
  const profile = await launchChromiumProfile();
  t.after(() => profile.close());
  const page = await profile.newPage();
  const devTools = await profile.newCDPSession(page);
  const objections = async () =>
    (await devTools.send("Page.getInstallabilityErrors")).installabilityErrors;
  assert.notDeepEqual(await objections(), []);
  const site = await visitedSite({ page, t });
  assert.deepEqual(await objections(), []);
  const { errors, manifest } = await devTools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl], [[], site.url]);
});

test("a pasted link previews with a title and a description", () => {
  const page = String(contentOf("new", "index.html"));
  assert.match(page, /<meta property="og:title" content="Divisor Game">/);
  assert.match(page, /<meta property="og:description" content="[^"]{50,200}">/);
});

test("the licences are those of the project and of what it bundles", () => {
  const licences = String(contentOf("new", "licences.txt"));
  assert.match(licences, /# divisor-game\s+MIT/);
  assert.match(licences, /# preact\s+The MIT License/);
  assert.match(licences, /# @fontsource\/patrick-hand\s[^#]+SIL Open Font License/);
  assert.doesNotMatch(licences, /# esbuild/);
});
