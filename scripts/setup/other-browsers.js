// Firefox and WebKitGTK, each with the WebDriver server that drives it.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { findOnPath, prependToPath, runAside, Stop, say, toolCache } from "../shell.js";

const GECKODRIVER = "0.37.1";

export const findFirefox = () => findOnPath("firefox-esr", "firefox");

/** WebKitGTK's own browser is not on PATH, and each distribution has its place for it. */
export function findMiniBrowser() {
  const childrenOf = (/** @type {string} */ folder) =>
    existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return [
    "/usr/libexec",
    "/usr/lib",
    ...childrenOf("/usr/lib").filter((dir) => /-linux-gnu\w*$/.test(dir)),
  ]
    .flatMap(childrenOf)
    .map((folder) => join(folder, "MiniBrowser"))
    .find((file) => existsSync(file));
}

/** Debian's names for what is not installed. */
function missingPackages() {
  const found = {
    "firefox-esr": findFirefox(),
    "webkit2gtk-driver": findOnPath("WebKitWebDriver") && findMiniBrowser(),
    xvfb: findOnPath("xvfb-run"),
    xauth: findOnPath("xauth"),
    "dbus-x11": findOnPath("dbus-launch"),
  };
  return Object.entries(found).flatMap(([name, file]) => (file ? [] : name));
}

function ensureBrowsers() {
  if (
    missingPackages().length > 0 &&
    process.getuid?.() === 0 &&
    existsSync("/etc/debian_version")
  ) {
    say("Installing Firefox and WebKitGTK");
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    const packages = [...missingPackages(), "fonts-dejavu-core"];
    runAside("apt-get", ["update", "-qq"], { env });
    runAside("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], { env });
  }
  const missing = missingPackages().join(" ");
  if (missing) {
    throw new Stop(
      `Firefox and WebKitGTK are not set up. On Debian, run "sudo apt-get install ${missing}"; ` +
        "on another Linux, install their equivalents.",
    );
  }
}

/** Debian has no package of it. */
function ensureGeckodriver() {
  const prefix = join(toolCache, `geckodriver-${GECKODRIVER}`);
  prependToPath(join(prefix, "bin"));
  if (findOnPath("geckodriver")) return;
  say(`Installing geckodriver ${GECKODRIVER} into ${prefix}`);
  const conda = findOnPath("micromamba", "mamba", "conda");
  if (conda) {
    runAside(conda, [
      "create",
      "-y",
      "-q",
      "-p",
      prefix,
      "-c",
      "conda-forge",
      `geckodriver=${GECKODRIVER}`,
    ]);
  } else {
    runAside("cargo", ["install", "--locked", "--root", prefix, `geckodriver@${GECKODRIVER}`]);
  }
}

/** Leaves both browsers installed, and their drivers on PATH. */
export function ensureOtherBrowsers() {
  if (process.platform !== "linux") {
    throw new Stop("These tests need WebKitGTK, and so Linux. `npm test` runs anywhere.");
  }
  ensureBrowsers();
  ensureGeckodriver();
}
