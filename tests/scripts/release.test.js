import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { root } from "../../scripts/shell.js";
import { temporaryProject } from "../support/tarball.js";

const MANIFESTS = ["Cargo.lock", "Cargo.toml", "package-lock.json", "package.json"];
const read = (...path) => readFileSync(join(...path), "utf8");
const { version } = JSON.parse(read(root, "package.json"));

test("the crate has the package's version, and the changelog has a section for it", () => {
  assert.match(read(root, "Cargo.toml"), new RegExp(`^version = "${version}"$`, "m"));
  assert.match(read(root, "CHANGELOG.md"), new RegExp(`^## ${version}$`, "m"));
});

/** A repository whose `main` has the manifests, and has been pushed to an empty remote. */
function makeRepository() {
  const { folder, run, npm } = temporaryProject();
  for (const file of [...MANIFESTS, "scripts/copy-version.js"]) {
    cpSync(join(root, file), join(folder, file));
  }
  const git = (command) => run("git", command.split(" "));
  const remote = temporaryProject();
  remote.run("git", ["init", "--bare"]);
  git("init -b main");
  for (const setting of ["user.name test", "user.email test@example.org", "commit.gpgsign false"]) {
    git(`config ${setting}`);
  }
  git("add .");
  git("commit -m start");
  run("git", ["remote", "add", "origin", remote.folder]);
  git("push -u origin main");
  return { folder, git, npm };
}

/** The command in CONTRIBUTING.md that begins with `start`, for the version `wanted`. */
function findStep(start, wanted = "") {
  const [step] = read(root, "CONTRIBUTING.md").match(new RegExp(`(?<=\`)${start}[^\`]*`));
  return step.replaceAll("1.2.3", wanted).split(" ").slice(1);
}

function assertPushesTag(git, tag) {
  git(findStep("git push").join(" "));
  const head = git("rev-parse HEAD").trim();
  for (const ref of ["refs/heads/main", `refs/tags/${tag}^{}`]) {
    assert.equal(git(`ls-remote origin ${ref}`), `${head}\t${ref}\n`);
  }
}

test("the documented steps release the version that main already has", () => {
  const { git } = makeRepository();
  git(findStep("git tag", version).join(" "));
  assertPushesTag(git, `v${version}`);
});

test("the documented steps set a new version in every manifest, in one tagged commit", () => {
  const { folder, git, npm } = makeRepository();
  npm(...findStep("npm version", "9.8.7"));
  assertPushesTag(git, "v9.8.7");
  assert.equal(git("status --porcelain"), "");
  assert.deepEqual(git("show --format= --name-only v9.8.7^{commit}").trim().split("\n"), MANIFESTS);
  const added = git("show --format= -U0 HEAD").match(/^\+(?!\+).*/gm);
  // package-lock.json gives the version twice.
  assert.equal(added.length, MANIFESTS.length + 1);
  for (const line of added) assert.match(line, /version"?( =|:) "9\.8\.7"/);
  assert.match(read(folder, "Cargo.lock"), /name = "divisor-game"\nversion = "9\.8\.7"/);
});

test("a release has the package, and a zip of exactly the built site", () => {
  const makeFiles = (tag) => temporaryProject().node(join(root, "scripts/release-files.js"), tag);
  assert.throws(() => makeFiles("v9.8.7"), /The tag is v9\.8\.7, but the version is/);
  // A pull request has no tag.
  for (const tag of ["", `v${version}`]) makeFiles(tag);
  const [folder, site] = [join(root, "target/release-files"), join(root, "www/dist")];
  const zip = `divisor-game-site-${version}.zip`;
  assert.deepEqual(readdirSync(folder), [`divisor-game-${version}.tgz`, zip]);
  const files = unzipSync(readFileSync(join(folder, zip)));
  assert.deepEqual(Object.keys(files), readdirSync(site));
  for (const [name, bytes] of Object.entries(files)) {
    assert.ok(readFileSync(join(site, name)).equals(bytes), name);
  }
});

test("GitHub runs every command of .ci/run, and every shard of one that it splits", () => {
  const commands = read(root, ".ci/run").match(/^(npm|cargo) .+/gm);
  const jobs = read(root, ".github/workflows/check.yml").match(/(?<=^ +- )(npm|cargo) .+/gm);
  const wanted = commands.flatMap((command) => {
    const shards = jobs.filter((job) => job.startsWith(`${command} -- --test-shard=`));
    const nameShard = (_, at) => `${command} -- --test-shard=${at + 1}/${shards.length}`;
    return shards.length > 0 ? shards.map(nameShard) : command;
  });
  assert.deepEqual(jobs, wanted);
});
