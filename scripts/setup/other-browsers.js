// Firefox and WebKitGTK, each with the WebDriver server that drives it.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { findOnPath, prependToPath, readOutput, Stop, say, toolCache } from "../shell.js";
import { aptInstall, canUseApt, cargoInstall, condaInstall, findConda } from "./installers.js";

const GECKODRIVER = "0.37.1";

export const findFirefox = () => findOnPath("firefox-esr", "firefox");

/** WebKitGTK's own browser is not on PATH, and each distribution has its place for it. */
export function findMiniBrowser() {
  const listChildren = (/** @type {string} */ folder) =>
    existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return [
    "/usr/libexec",
    "/usr/lib",
    ...listChildren("/usr/lib").filter((dir) => /-linux-gnu\w*$/.test(dir)),
  ]
    .flatMap(listChildren)
    .map((folder) => join(folder, "MiniBrowser"))
    .find((file) => existsSync(file));
}

/** Debian's names for what is not installed. */
function listMissingPackages() {
  const found = {
    "firefox-esr": findFirefox(),
    "webkit2gtk-driver": findOnPath("WebKitWebDriver") && findMiniBrowser(),
    xvfb: findOnPath("xvfb-run"),
    xauth: findOnPath("xauth"),
    "dbus-x11": findOnPath("dbus-launch"),
    // Without a Chinese font, the tests would measure empty boxes.
    "fonts-droid-fallback": readOutput("fc-list", [":lang=zh"]),
  };
  return Object.entries(found).flatMap(([name, file]) => (file ? [] : name));
}

function ensureBrowsers() {
  if (listMissingPackages().length > 0 && canUseApt()) {
    say("Installing Firefox and WebKitGTK");
    aptInstall([...listMissingPackages(), "fonts-dejavu-core"]);
  }
  const missing = listMissingPackages().join(" ");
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
  const conda = findConda();
  if (conda) condaInstall(conda, prefix, [`geckodriver=${GECKODRIVER}`]);
  else cargoInstall(`geckodriver@${GECKODRIVER}`, prefix);
}

/** Leaves both browsers installed, and their drivers on PATH. */
export function ensureOtherBrowsers() {
  if (process.platform !== "linux") {
    throw new Stop("These tests need WebKitGTK, and so Linux. `npm test` runs anywhere.");
  }
  ensureBrowsers();
  ensureGeckodriver();
}
