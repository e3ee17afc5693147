// Set-up, then build. The builders are imported late because they need what set-up installs.
import { ensureBindgen } from "./setup/bindgen.js";
import { ensurePackages } from "./setup/packages.js";
import { ensureRust } from "./setup/rust.js";

/** Makes `pkg/`. */
export async function makeModule() {
  ensurePackages();
  ensureRust();
  ensureBindgen();
  await (await import("./build-module.js")).buildModule();
  (await import("./build-message-types.js")).buildMessageTypes();
  await (await import("./build-elements.js")).buildElements();
}

/** Makes `pkg/` and `www/dist/`. */
export async function makeSite() {
  await makeModule();
  await (await import("./build-site.js")).buildSite();
}
